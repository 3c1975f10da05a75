"""Running other programs."""

import os
import shlex
import subprocess
from pathlib import Path

Word = str | Path


class CommandFailed(Exception):
    """Its message holds the command and the end of what that wrote."""


def run(*command: Word, cwd: Path | None = None, stdin: str = "", status: int = 0,
        timeout: float | None = 600) -> str:
    """Returns the command's output and errors, interleaved. Any other exit status raises."""
    done = subprocess.run(command, cwd=cwd, input=stdin, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, encoding="utf-8", errors="replace",
                          timeout=timeout, env={**os.environ, "LC_ALL": "C.UTF-8"})
    if done.returncode != status:
        raise CommandFailed(f"{shlex.join(map(str, command))} (in {cwd or '.'}) "
                            f"exited with {done.returncode}:\n{done.stdout[-4000:]}")
    return done.stdout
