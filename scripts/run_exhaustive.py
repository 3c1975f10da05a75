#!/usr/bin/python3
"""Runs system tests under ANOA_EXHAUSTIVE=1, one file at a time, with a cap on memory and time."""

import argparse
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from devkit.places import ROOT

MIB = 1 << 20


def sizes_in_session(session: int) -> Iterator[tuple[int, str]]:
    """Resident bytes and names. A limit on address space would stop AddressSanitizer at once."""
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # It has ended.
            if os.getsid(int(process.name)) == session:
                pages = int((process / "statm").read_text().split()[1])
                yield pages * os.sysconf("SC_PAGE_SIZE"), (process / "comm").read_text().strip()


def passes(path: Path, most_bytes: int, most_seconds: int) -> bool:
    start, peak, largest = time.monotonic(), 0, (0, "")
    command = [sys.executable, "-m", "pytest", "-q", "-n", "2", str(path)]
    with subprocess.Popen(command, cwd=ROOT, env=os.environ | {"ANOA_EXHAUSTIVE": "1"},
                          start_new_session=True) as tests:
        try:
            while tests.poll() is None and peak <= most_bytes and (
                    time.monotonic() - start <= most_seconds):
                sizes = list(sizes_in_session(tests.pid))
                peak, largest = max(peak, sum(size for size, _ in sizes)), max([largest, *sizes])
                time.sleep(0.2)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(tests.pid, signal.SIGKILL)
    verdict = {0: "passed", -signal.SIGKILL: "STOPPED at a cap"}.get(tests.returncode, "FAILED")
    print(f"{path.name}: {verdict} after {time.monotonic() - start:.0f} s; {peak // MIB} MiB at "
          f"most, and {largest[0] // MIB} MiB in one {largest[1]}", flush=True)
    return tests.returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Build with scripts/test first.")
    parser.add_argument("files", nargs="*", type=Path, help="default: all that have more to do")
    parser.add_argument("--mib", type=int, default=6144, help="memory of all processes together")
    parser.add_argument("--seconds", type=int, default=3600, help="time for one file")
    options = parser.parse_args()
    files = options.files or [path for path in sorted(ROOT.glob("tests/system/test_*.py"))
                              if re.search(r"EXHAUSTIVE|corpus\.shared\([^)]", path.read_text())]
    sys.exit(not all([passes(path.absolute(), options.mib * MIB, options.seconds)
                      for path in files]))


if __name__ == "__main__":
    main()
