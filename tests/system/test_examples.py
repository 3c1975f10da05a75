"""The examples build and do what they show. test_manual.py runs those that the manual shows."""

import pytest

from devkit.places import ANOA, ROOT
from devkit.process import run


def test_calculator_computes_and_recovers(tmp_path):
    calc = ROOT / "examples/calc"
    assert run(ANOA, "-Wall", "--header", "-o", "parser.c", calc / "parser.y", cwd=tmp_path) == ""
    run(ANOA, "lex", "-o", "scanner.c", calc / "scanner.l", cwd=tmp_path)
    run("gcc", "-Wall", "-Wextra", "-Werror", "-o", "calc", "parser.c", "scanner.c", "-lm",
        cwd=tmp_path)
    output = run(tmp_path / "calc", stdin=(calc / "input.txt").read_text(), status=1)
    assert output.splitlines() == [
        "7",
        "-4",
        "3.6: syntax error, unexpected ')', expecting number or '-' or '('",
        "4.5: division by zero",
        "102.4",
    ]


def compiled(grammar, folder, compiler="gcc"):
    path = ROOT / "examples" / grammar
    source = "parser.c" if compiler == "gcc" else "parser.cc"
    assert run(ANOA, "-Wall", "-o", source, path, cwd=folder) == ""
    run(compiler, "-Wall", "-Wextra", "-Werror", "-fsanitize=address", f"-I{path.parent}", source,
        cwd=folder)
    return folder / "a.out"


def test_tree_of_unique_pointers(tmp_path):
    program = compiled("ast/parser.yy", tmp_path, "g++")
    assert run(program, stdin="a + b * (c + 1)") == "(a + (b * (c + 1)))\n"
    assert run(program, stdin="a + b * )", status=1) == (
        "syntax error, unexpected ')', expected an expression\n")


@pytest.mark.parametrize("way", ["feedback", "glr"])
def test_typedef_ambiguity(tmp_path, way):
    text = (ROOT / "examples/typedef/input.txt").read_text()
    assert run(compiled(f"typedef/{way}.y", tmp_path), stdin=text) == "a product\na cast\n"


def test_go_calculator(tmp_path):
    assert run(ANOA, "-Wall", ROOT / "examples/go/calc.y", cwd=tmp_path) == ""
    assert run("sh", "-c", "gofmt -l . && go vet calc.go && go build calc.go", cwd=tmp_path) == ""
    assert run(tmp_path / "calc", "1 + 2 * 3") == "7\n"


def test_python_calculator(tmp_path):
    assert run(ANOA, "-Wall", ROOT / "examples/python/calc.y", cwd=tmp_path) == ""
    run("mypy", "--strict", "calc.py", cwd=tmp_path)
    assert run("python3", "calc.py", "1 / (2 - 2)", cwd=tmp_path, status=1) == (
        "column 5: division by zero\n")


def test_audit_by_the_library(tmp_path):
    run("g++", "-std=c++17", f"-I{ROOT}/include", ROOT / "examples/audit/library.cpp", cwd=tmp_path)
    assert run(tmp_path / "a.out") == "missing: ','\n"
