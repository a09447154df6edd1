import pytest

from rumpus.lab.tally import Share


# Newcombe (1998), table II: Wilson's score method.
@pytest.mark.parametrize(
    ("count", "out_of", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_an_interval_is_wilsons(count, out_of, interval):
    assert Share(count, out_of).interval == pytest.approx(interval, abs=1e-4)


def test_no_trials_give_no_rate():
    assert Share(0, 0).as_json() == {"rate": None, "interval": [0, 1]}
