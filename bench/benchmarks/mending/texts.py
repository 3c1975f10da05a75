"""Real JSON and Python, as files and as statements."""

import ast
import json
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path

from benchmarks.inputs import debian_source
from devkit.places import ROOT

GRAMMARS = {"json": ROOT / "examples/json/json.y", "python": ROOT / "examples/python3/python3.y"}


def files(language: str) -> Iterator[str]:
    if language == "python":
        paths = sorted(Path(sysconfig.get_path("stdlib")).glob("**/*.py"))
    else:
        paths = sorted(path for package in ("iso-codes", "prometheus")
                       for path in debian_source(package).rglob("*.json") if path.is_file())
    for path in paths:
        try:
            text = path.read_text()
            ast.parse(text) if language == "python" else json.loads(text)
        except (SyntaxError, ValueError):
            continue
        yield text


def statements(language: str) -> Iterator[str]:
    """Python's top-level statements, and each array or object of JSON that is not very large."""
    for text in files(language):
        if language == "python":
            lines = text.split("\n")
            yield from ("\n".join(lines[node.lineno - 1:node.end_lineno]) + "\n"
                        for node in ast.parse(text).body)
            continue
        due = [json.loads(text)]
        while due:
            value = due.pop()
            if isinstance(value, (dict, list)):
                due += value.values() if isinstance(value, dict) else value
                if len(written := json.dumps(value)) < 20_000:
                    yield written


def save(texts: Iterable[str], path: Path) -> Path:
    """With a NUL after each text."""
    path.write_bytes(b"".join(text.encode() + b"\0" for text in texts))
    return path
