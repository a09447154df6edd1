"""An earlier commit's files, to run beside today's."""

import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

RELEASE = "a5fdc89"
"""Of 1.0.0."""
ROOT = Path(__file__).resolve().parents[1]


@contextmanager
def exported(commit: str, *folders: str) -> Iterator[Path]:
    """A tree with these folders of a commit."""
    with tempfile.TemporaryDirectory() as tree:
        archive = Path(tree, "source.zip")
        command = ["git", "archive", "--output", str(archive), commit, *folders]
        try:
            subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
        except (OSError, subprocess.CalledProcessError):
            sys.exit(f"This needs git, and a clone whose history has commit {commit}.")
        with zipfile.ZipFile(archive) as files:
            files.extractall(tree)
        yield Path(tree)
