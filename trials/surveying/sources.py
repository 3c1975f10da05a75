"""Debian source packages, downloaded once and unpacked in a cache."""

import getpass
import os
import re
import shlex
import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from surveying.process import attempt

GRAMMAR = re.compile(r"\.(y|yy|ypp|yxx)$")
SCANNER = re.compile(r"\.(l|ll|lex|lpp|lxx|l\+\+|flex)$")
HEADER = re.compile(r"\.h(h|pp|xx)?$")
# Grammars, scanners, code, and what tells how they are built. The rest only takes room.
KEPT = re.compile(
    r"\.(y|yy|ypp|yxx|y\+\+|Y|l|ll|lex|lpp|lxx|l\+\+|flex|c|cc|cpp|cxx|C|h|hh|hpp|hxx|H|"
    r"inc|def|tcc|in|am|ac|mk|mak|cmake|build|bp|m4|sh|sed|awk|pl|py|pri|pro|PL)$|"
    r"(?i:makefile|cmakelists|^rules$|bison|flex|yacc|jamfile|kbuild)")
PATIENCE_SECONDS = 300


@dataclass(frozen=True)
class Package:
    grammars: list[Path]
    scanners: list[Path]
    include_folders: list[Path]


def read_package(tree: Path) -> Package:
    paths: list[Path] = []
    folders = {tree}
    for name, _, files in os.walk(tree):
        folder = Path(name)
        paths += [folder / file for file in files if (folder / file).is_file()]
        if any(HEADER.search(file) for file in files):
            folders |= {folder, folder.parent} - {tree.parent}
    return Package(sorted(path for path in paths if GRAMMAR.search(path.name)),
                   sorted(path for path in paths if SCANNER.search(path.name)),
                   sorted(folders, key=str))


class Sources:
    """Uses a private copy of the system's package sources, so it needs no root."""

    def __init__(self, cache: Path, suite: str) -> None:
        self._cache = cache
        self._suite = suite

    def tree_of(self, name: str) -> Path:
        """Raises OSError if the package cannot be had."""
        tree = self._cache / "src" / name
        if not tree.is_dir():
            tree.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=tree.parent, prefix=".download.") as work:
                unpacked = self._download(name, Path(work))
                _prune(unpacked)
                unpacked.rename(tree)
        return tree

    def _download(self, name: str, work: Path) -> Path:
        status, output = attempt([*self._apt, "source", "--download-only", f"{name}/{self._suite}"],
                                 work, PATIENCE_SECONDS)
        tree = work / "tree"
        upstream = [path for path in work.glob("*.orig.tar.*") if path.suffix != ".asc"]
        if status == 0:
            status, output = attempt(["dpkg-source", "-x", next(work.glob("*.dsc")), tree], work,
                                     PATIENCE_SECONDS)
        elif upstream:
            # The mirror lacks one of the files. Upstream's tarball will do, without the patches.
            tree.mkdir()
            status, output = attempt(["tar", "--no-same-owner", "-xf", upstream[0]], tree,
                                     PATIENCE_SECONDS)
            inside = list(tree.iterdir())
            if len(inside) == 1 and inside[0].is_dir():
                tree = inside[0]
        if status != 0:
            http_statuses = sorted(set(re.findall(r"  (\d{3})  ", output)))
            raise OSError("; ".join(http_statuses) or output.strip()[-300:])
        return tree

    @cached_property
    def _apt(self) -> list[str]:
        """The command, whose lists are brought up to date at its first use."""
        folder = self._cache / "apt"
        shutil.rmtree(folder / "parts", ignore_errors=True)
        for part in ("parts", "lists/partial"):
            (folder / part).mkdir(parents=True, exist_ok=True)
        for path in _source_lists():
            text = re.sub(r"(?m)^Types: deb$", "Types: deb-src", path.read_text())
            (folder / "parts" / path.name).write_text(re.sub(r"(?m)^deb ", "deb-src ", text))
        settings = {"Dir::Etc::sourcelist": os.devnull, "Dir::Etc::sourceparts": folder / "parts",
                    "Dir::State::Lists": folder / "lists",
                    "Dir::Cache::pkgcache": folder / "pkgcache.bin", "Dir::Cache::srcpkgcache": "",
                    "APT::Sandbox::User": getpass.getuser()}
        command = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items())]
        # One source that cannot be reached need not be fatal.
        status, output = attempt([*command, "update"], seconds=PATIENCE_SECONDS)
        if status != 0 and not any((folder / "lists").glob("*Sources*")):
            raise OSError(output.strip())
        return command


def _source_lists() -> list[Path]:
    shell = attempt(["apt-config", "shell", "main", "Dir::Etc::sourcelist/f",
                     "parts", "Dir::Etc::sourceparts/d"]).output
    settings = (word.split("=", 1) for word in shlex.split(shell))
    places = {name: Path(path) for name, path in settings}
    lists = [places["main"], *places["parts"].glob("*.list"), *places["parts"].glob("*.sources")]
    return [path for path in lists if path.is_file()]


def _prune(tree: Path) -> None:
    shutil.rmtree(tree / ".pc", ignore_errors=True)  # It holds the files as before the patches.
    for folder, _, files in os.walk(tree):
        for file in files:
            if not KEPT.search(file):
                Path(folder, file).unlink()
