"""Making and running scanners."""

import os

from devkit.places import ANOA
from devkit.process import run

SANITIZERS = ["-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
OUR_HEADERS = ANOA.parent / "share/anoa/include"


def lex(folder, text, *flags, status=0):
    """Writes scan.l and runs anoa on it. Returns the messages."""
    (folder / "scan.l").write_bytes(text if isinstance(text, bytes) else os.fsencode(text))
    return run(ANOA, "lex", *flags, "scan.l", cwd=folder, status=status)


def build(folder, text, *flags, compiler=("gcc", *SANITIZERS)):
    """The program of a scanner that compiles without a warning."""
    lex(folder, text, "-w", "-o", "scan.c", *flags)
    run(*compiler, "-Wall", "-Wextra", "-Werror", "-isystem", OUR_HEADERS, "-o", "scan", "scan.c",
        cwd=folder)
    return folder / "scan"


def scan(folder, text, stdin, *flags):
    return run(build(folder, text, *flags), stdin=stdin, timeout=60)
