"""Where the programs and the grammars are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ANOA = Path(os.environ.get("ANOA", ROOT / "build/anoa")).absolute()
BISON = Path(os.environ.get("ANOA_BISON", "/usr/bin/bison")).absolute()
FLEX = Path(os.environ.get("ANOA_FLEX", "/usr/bin/flex")).absolute()
# Grammars and tools under other people's licences, which stay outside the repository.
SHARED = Path(os.environ.get("ANOA_SHARED", ROOT.parent / "shared")).absolute()


def anoa_as_bison(folder: Path) -> Path:
    """Makes a link in the folder, under whose name anoa takes Bison's defaults."""
    link = folder / "bison"
    link.symlink_to(ANOA)
    return link


def shared_grammars() -> list[Path]:
    return sorted((SHARED / "grammars").glob("*.y"))
