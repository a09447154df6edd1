"""For the tests that a downloaded zip cannot run, since it has no history."""

from pathlib import Path

import pytest

IS_A_CLONE = (Path(__file__).parent.parent / ".git").exists()
needs_a_clone = pytest.mark.skipif(not IS_A_CLONE, reason="It needs git's history.")
