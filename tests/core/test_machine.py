import re
import shlex
import tomllib
from pathlib import Path

import pytest

from rumpus.core.errors import BadInput
from rumpus.core.machine import imported_extra

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("extra", ["cluster", "envs", "plots"])
def test_the_advice_for_a_missing_extra_installs_its_libraries_and_not_rumpus(extra):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    with pytest.raises(BadInput) as refusal:
        imported_extra("a_library_that_is_missing", extra, "This")
    advised = shlex.split(str(refusal.value).partition("pip install")[2])
    assert advised == project["optional-dependencies"][extra]


def test_the_manual_installs_extras_into_the_clone_as_its_scripts_do():
    manual = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md"))
    commands = re.findall(r'\.venv/bin/pip install[^`\n]*"\.\[', manual)
    assert commands
    assert all("--editable" in each and "constraints.txt" in each for each in commands)
