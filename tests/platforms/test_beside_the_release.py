import pytest

from tests.clone import needs_a_clone
from tests.test_benchmarks import BESIDE_THE_RELEASE, assert_prints_its_figures


@needs_a_clone
@pytest.mark.parametrize("name", BESIDE_THE_RELEASE)
def test_a_trial_run_prints_its_figures(name, tmp_path):
    assert_prints_its_figures(name, tmp_path)
