"""The port that scripts/port has built, as its variables describe it."""

import os
from pathlib import Path

import pytest

from devkit.places import ROOT
from devkit.process import run

NAME = os.environ["PORT"]
BUILD = ROOT / f"build-{NAME}"
CC, CXX = os.environ["PORT_CC"], os.environ["PORT_CXX"]
RUNNER = os.environ["PORT_RUNNER"].split()
PROGRAM = [*RUNNER, BUILD / {"windows": "anoa.exe", "wasm": "npm/anoa.js"}.get(NAME, "anoa")]


def only(name: str):
    return pytest.mark.skipif(NAME != name, reason=f"this is for the port {name}")


def compiled(source: Path) -> list:
    """The command that runs the source's program there."""
    is_cxx = source.suffix == ".cc"
    flags = {
        "libc++": ["-stdlib=libc++"] * is_cxx,
        "wasm": ["-sNODERAWFS", "-sEXIT_RUNTIME", "-fwasm-exceptions"],
    }.get(NAME, ["-static"])
    program = source.with_suffix({"windows": ".exe", "wasm": ".cjs"}.get(NAME, ""))
    run(
        CXX if is_cxx else CC,
        "-O1",
        "-Wall",
        "-Werror",
        f"-I{ROOT}/packaging/include",
        *flags,
        "-o",
        program,
        source,
        timeout=600,
    )
    return [*RUNNER, program]
