"""What formatting a grammar must keep."""

import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from devkit.places import ANOA


def _anoa(folder: str, *arguments: str) -> int:
    return subprocess.run([ANOA, *arguments], cwd=folder, capture_output=True,
                          timeout=300).returncode


def _generated(folder: str) -> tuple[int, bytes]:
    """The parser without what tells the lines and columns of the grammar."""
    status = _anoa(folder, "--no-lines", "-Wnone", "-o", "out", "g.y")
    path = Path(folder) / "out"
    text = path.read_bytes() if status == 0 else b""
    text = re.sub(rb"\n[ \t]+(?=\{)|(?<=\()\n[ \t]+", b"\n", text)
    return status, re.sub(rb"\nstatic .* (yylr_lines|yyrline)\[\] =\s*\{[\d,\s]*\}", b"", text)


def faults_in_formatting(grammar: bytes, *options: str) -> list[str]:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "g.y"
        path.write_bytes(grammar)
        before = _generated(folder)
        if _anoa(folder, "format", *options, "g.y") != 0:
            return ["refused"] * (before[0] == 0) + ["touched"] * (path.read_bytes() != grammar)
        checks = {
            "more than white space has changed": b"".join(path.read_bytes().split()) !=
            b"".join(grammar.split()),
            "not idempotent": _anoa(folder, "format", "--check", *options, "g.y") != 0,
            "the parser has changed": _generated(folder) != before}
    return [fault for fault, is_found in checks.items() if is_found]
