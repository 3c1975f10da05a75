"""The programs and the third-party sources that the benchmarks use."""

from functools import cache
from pathlib import Path

from benchmarks.cache import cached
from devkit import places
from devkit.process import run

BYACC = Path("/usr/bin/byacc")
LEMON = Path("/usr/bin/lemon")


@cache
def bison_like() -> dict[str, Path]:
    """The two programs that take the same command line and have the same defaults."""
    link = cached("bin", [str(places.ANOA)], places.anoa_as_bison) / "bison"
    return {"anoa": link, "Bison": places.BISON}


@cache
def debian_source(package: str) -> Path:
    """The package's unpacked source, downloaded on first use."""
    return Path(run(places.ROOT / "trials/run", "--source", package).splitlines()[-1])


def postgresql_grammar() -> Path:
    return debian_source("postgresql-15") / "src/backend/parser/gram.y"
