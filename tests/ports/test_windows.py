"""The zip for Windows, unpacked outside the checkout and run by Wine."""

import shutil
import zipfile

import pytest

import port
from devkit import editor
from devkit.places import ROOT
from devkit.process import run

pytestmark = port.only("windows")
PARSECHECK = [f"--grammar={ROOT}/examples/json/json.y", "in.txt", "--"]
GRAMMAR = b"\xef\xbb\xbf%token NUMBER\r\n%%\r\ns: NUMBER  { f(); };\r\n"


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("Program Filés")
    zipfile.ZipFile(port.BUILD / "anoa-windows.zip").extractall(folder)
    return folder / "anoa"


@pytest.fixture
def wine(programs, tmp_path):
    (tmp_path / "g.y").write_bytes(GRAMMAR)
    return lambda name, *words, **more: run(
        "wine", programs / f"{name}.exe", *words, cwd=tmp_path, **more
    )


def on_drive(path):
    return "Z:" + str(path).replace("/", "\\")


def test_paths(wine, tmp_path):
    folder = tmp_path / "a b.é語"
    folder.mkdir()
    (folder / "語.y").write_bytes(GRAMMAR)
    wine("win_bison", "-d", "-o", on_drive(folder / "π.c"), on_drive(folder / "語.y"))
    assert (
        '#include "π.h"' in (folder / "π.c").read_text()
        and b"\r" not in (folder / "π.h").read_bytes()
    )
    wine("bison", "a b.é語\\語.y")
    assert (tmp_path / "語.tab.c").exists()
    assert "overwrite the grammar" in wine("anoa", "-o", ".\\G.Y", "g.y", status=1)
    assert "cannot read né.y" in wine("anoa", "né.y", status=1)


def test_outputs_are_replaced_all_or_none(wine, tmp_path):
    (tmp_path / "p.c").write_text("old")
    assert "cannot write" in wine("anoa", "-o", "p.c", "--header=none\\p.h", "g.y", status=1)
    assert (tmp_path / "p.c").read_text() == "old"
    wine("anoa", "-o", "p.c", "--report-file=NUL", "-v", "g.y")
    wine("anoa", "format", "g.y")
    assert "yyparse" in (tmp_path / "p.c").read_text()
    assert (tmp_path / "g.y").read_bytes() == GRAMMAR.replace(b"  ", b" ")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["g.y", "p.c"]


def test_the_calculator(wine, tmp_path):
    shutil.copytree(ROOT / "examples/calc", tmp_path, dirs_exist_ok=True)
    wine("win_bison", "--header", "-o", "parser.c", "parser.y")
    wine("win_flex", "--wincompat", "-o", "scanner.c", "scanner.l")
    assert "unistd.h" not in run(port.CC, "-M", "scanner.c", cwd=tmp_path)
    run(port.CC, "-o", "calc.exe", "parser.c", "scanner.c", cwd=tmp_path)
    assert run("wine", "calc.exe", stdin="1 + 2 * 3\n", cwd=tmp_path).strip() == "7"
    assert wine("win_flex", "--version").startswith("flex 2.6")


def test_exec(wine):
    assert wine("anoa", "exec", "cmd", "/c", "bison --version").startswith("bison (GNU Bison)")
    assert 'cannot read a "b\\" c\\' in wine("anoa", "exec", "bison", 'a "b\\" c\\', status=1)
    wine("anoa", "exec", "no-such-program", status=127)


def test_parsecheck(wine, tmp_path):
    wine("anoa", "--main", "-o", "json.c", on_drive(ROOT / "examples/json/json.y"))
    port.compiled(tmp_path / "json.c")
    (tmp_path / "in.txt").write_text("[1]")
    here = run(ROOT / "build/anoa", "parsecheck", *PARSECHECK, "wine", "json.exe", cwd=tmp_path)
    assert wine("anoa", "parsecheck", *PARSECHECK, "json.exe") == here


def test_the_language_server(programs, tmp_path):
    (tmp_path / "é g.y").write_bytes(GRAMMAR)
    client = editor.Editor(program=["wine", programs / "anoa.exe"]).start()
    uri = (tmp_path / "s.l").as_uri().replace("file:///", "file:///z%3A/")
    client.open(uri, "%%\r\n[0-9] return NUMBER;\r\n")
    assert client.diagnostics(uri) == []
    place = client.request("textDocument/definition", client.about(uri, 18))["result"]
    assert place["uri"] == uri.replace("s.l", "%C3%A9%20g.y") and client.end() == 0
