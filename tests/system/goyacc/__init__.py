"""Running goyacc and anoa in its place on the same grammars."""

from pathlib import Path

from devkit.places import ANOA
from devkit.process import run

GOYACC = Path("/usr/bin/goyacc")
OURS = ANOA.parent / "libexec/anoa/goyacc"


def run_package(folder: Path, stdin: str = "") -> str:
    """Builds the Go files of `folder` as one program, without optimizing, and runs it."""
    sources = sorted(path.name for path in folder.glob("*.go"))
    run("go", "build", "-gcflags=-N -l -dwarf=false", "-ldflags=-s -w", "-o", "program", *sources,
        cwd=folder)
    return run("./program", cwd=folder, stdin=stdin, timeout=120)
