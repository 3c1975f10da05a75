"""Keeps what is slow to make, outside the repository, until its inputs change."""

import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

_USER_CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
CACHE = Path(os.environ.get("ANOA_BENCH_CACHE", _USER_CACHE / "anoa-bench")).absolute()


def cached(name: str | Path, inputs: list[str | Path], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. A path among the inputs stands for its file's content."""
    digest = hashlib.sha256()
    for item in inputs:
        digest.update((item.read_bytes() if isinstance(item, Path) else item.encode()) + b"\0")
    folder = CACHE / name
    stamp = folder / f"made-from-{digest.hexdigest()}"
    if not stamp.exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make(folder)
        stamp.touch()
    return folder
