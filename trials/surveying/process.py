"""Running programs on files that may be anything, within limits."""

import os
import resource
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from devkit.process import Word

MOST_BYTES = 2_000_000 * 1024
TIMED_OUT = 124


class Outcome(NamedTuple):
    status: int
    output: str  # With the errors.


def attempt(command: Sequence[Word], cwd: Path | None = None, seconds: int = 120,
            executable: Path | None = None) -> Outcome:
    """With an `executable`, the command's first word is only the name that it is called by."""
    try:
        done = subprocess.run(
            command, cwd=cwd, executable=executable, timeout=seconds,
            env={**os.environ, "LC_ALL": "C"}, preexec_fn=_limit_memory,
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    except subprocess.TimeoutExpired:
        return Outcome(TIMED_OUT, "timed out")
    return Outcome(done.returncode, done.stdout.decode(errors="replace"))


def _limit_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
