"""Runs the `rumpus` command, in this process or as one of its own."""

import json
import subprocess
import sys

from typer.testing import CliRunner

from rumpus.cli import app

COMMAND = sys.executable, "-m", "rumpus"


def invoked(*arguments, catch_exceptions=False):
    return CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=catch_exceptions)


def as_a_process(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)


def complaint(*arguments, **options):
    """The one line with which its process refuses, having printed nothing else."""
    result = as_a_process(*arguments, **options)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), result
    return result.stderr


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
