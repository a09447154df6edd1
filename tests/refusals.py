"""Asserts what was refused by its code, and not by its words."""

import json
from contextlib import contextmanager

import pytest

from rumpus import RumpusError


@contextmanager
def refused(code, kind=RumpusError, /, **details):
    """The block raises an error with this code and at least these details, and it has words."""
    with pytest.raises(kind) as caught:
        yield caught
    error = caught.value
    assert (error.code, {key: error.details.get(key) for key in details}) == (code, details)
    assert error.message
    json.dumps(error.details, allow_nan=False)
