"""Running other programs."""

import io
import os
import shlex
import subprocess
from pathlib import Path
from tempfile import TemporaryFile

Word = str | Path

# A parser that reduces for ever also prints for ever, and would use up the machine's memory.
MOST_OUTPUT_BYTES = 300_000_000


class CommandFailed(Exception):
    """Its message holds the command and the end of what that wrote."""


class TooMuchOutput(CommandFailed):
    """The command was stopped at `MOST_OUTPUT_BYTES`."""


def run(*command: Word, cwd: Path | None = None, stdin: str = "", status: int = 0,
        timeout: float | None = 600) -> str:
    """Returns the command's output and errors, interleaved. Any other exit status raises."""
    with TemporaryFile() as kept:
        with subprocess.Popen(["head", "-c", str(MOST_OUTPUT_BYTES)], stdin=subprocess.PIPE,
                              stdout=kept) as cap:
            try:
                done = subprocess.run(command, cwd=cwd, input=stdin, stdout=cap.stdin,
                                      stderr=subprocess.STDOUT, encoding="utf-8", errors="replace",
                                      timeout=timeout, env={**os.environ, "LC_ALL": "C.UTF-8"})
            except subprocess.TimeoutExpired:
                cap.kill()  # The command's own children may keep the pipe open.
                raise
        is_cut = kept.seek(0, os.SEEK_END) == MOST_OUTPUT_BYTES
        kept.seek(0)
        output = io.TextIOWrapper(kept, encoding="utf-8", errors="replace").read()
    if done.returncode != status or is_cut:
        raise (TooMuchOutput if is_cut else CommandFailed)(
            f"{shlex.join(map(str, command))} (in {cwd or '.'}) exited with {done.returncode}:\n"
            f"{output[-4000:]}")
    return output
