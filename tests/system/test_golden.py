"""A small parser for each language, and a scanner, are kept so that a skeleton's change is a diff.

ANOA_UPDATE_GOLDEN=1 writes the files again.
"""

import os
import re
import shutil

import pytest

from devkit.places import ANOA, ROOT
from devkit.process import run

GOLDEN = ROOT / "tests/golden"
OUTPUTS = {"c": "list.c", "c++": "list.cc", "go": "list.go", "python": "list.py",
           "typescript": "list.ts", "javascript": "list.mjs", "rust": "list.rs",
           "java": "list.java"}


def assert_as_recorded(path):
    recorded = GOLDEN / f"{path.name}.golden"
    if os.environ.get("ANOA_UPDATE_GOLDEN") == "1":
        shutil.copy(path, recorded)
    assert path.read_text().splitlines() == recorded.read_text().splitlines()


def test_every_language_has_a_golden_file(tmp_path):
    refusal = run(ANOA, "-L", "none", GOLDEN / "list.y", cwd=tmp_path, status=1)
    assert re.split(", | or ", refusal.split("it generates ")[1].strip()) == [*OUTPUTS]


@pytest.mark.parametrize("language", OUTPUTS)
def test_the_parser_is_as_recorded(language, tmp_path):
    name = OUTPUTS[language]
    grammar = (GOLDEN / "list.y").read_text()
    if language == "rust":  # There a value needs a type.
        grammar = "%type <u8> ITEM element\n" + grammar.replace("$2", "0")
    (tmp_path / "list.y").write_text(grammar)
    run(ANOA, "-L", language, "--no-lines", "-o", name, "list.y", cwd=tmp_path)
    assert_as_recorded(tmp_path / name)


def test_the_scanner_is_as_recorded(tmp_path):
    run(ANOA, "lex", "--noline", "-o", "words.c", GOLDEN / "words.l", cwd=tmp_path)
    assert_as_recorded(tmp_path / "words.c")


@pytest.mark.parametrize("language, skeleton", [("go", "lr.go"), ("python", "lr.py")])
def test_a_skeleton_chooses_its_language(language, skeleton, tmp_path):
    name = OUTPUTS[language]
    run(ANOA, "-S", skeleton, "--no-lines", "-o", name, GOLDEN / "list.y", cwd=tmp_path)
    assert (tmp_path / name).read_text() == (GOLDEN / f"{name}.golden").read_text()
