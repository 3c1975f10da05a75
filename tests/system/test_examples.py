"""The examples build and do what they show. test_manual.py runs those that the manual shows."""

import ast
import json
import sysconfig
from pathlib import Path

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


def with_main(name, folder):
    assert run(ANOA, "-Wall", "--main", "-o", "parser.c", ROOT / f"examples/{name}/{name}.y",
               cwd=folder) == ""
    run("gcc", "-Wall", "-Wextra", "-Werror", "-fsanitize=address", "parser.c", cwd=folder)
    return folder / "a.out"


def accepts(program, text):
    return run("sh", "-c", '"$0" 2>/dev/null; echo $?', program, stdin=text) == "0\n"


def is_read_by(reader, text):
    try:
        reader(text)
    except (SyntaxError, ValueError):
        return False
    return True


def test_json_is_as_pythons(tmp_path):
    program = with_main("json", tmp_path)
    for text in ['{"a": [1, -0.5e+3, "\\u00e9\\/é", null]}', "[]", "[1,]", "01", "1.",
                 '"\t"', '"\\x"', "{1: 2}", "", "1 2", " true\r\n"]:
        assert accepts(program, text) == is_read_by(json.loads, text), text


def test_queries_have_caseless_and_soft_keywords(tmp_path):
    program = with_main("query", tmp_path)
    assert run(program, ROOT / "examples/query/input.sql") == ""
    assert accepts(program, "Select first FROM offset limit 1 offset 2;")
    assert run(program, stdin="select from;\nselect 1 limit first;", status=1).splitlines() == [
        "<stdin>:1:8: syntax error, unexpected 'from', expected an expression, '*' or 'distinct'",
        "<stdin>:2:16: syntax error, unexpected name, expected number"]


def test_python_3_is_as_ast_parse_judges(tmp_path):
    program = with_main("python3", tmp_path)
    library = sorted(Path(sysconfig.get_path("stdlib")).rglob("*.py"))
    assert len(library) > 500
    errors = run("sh", "-c", '"$0" "$@" || true', program, *library)
    for line in errors.splitlines():
        assert not is_read_by(ast.parse, Path(line.partition(":")[0]).read_bytes()), line
    for text in ["match (x):\n case [a, *_] | {1: b} if c: pass", "match(x)\ncase = match[1:]",
                 "match: int = 1", "with (a as b, c): pass", "with (a, b) as c: pass", "x = 1 +\n2",
                 "if x:\r\n\r\n  # c\r\n  y = (1,\r\n2)\r\n", "if x:\n    y\n  z", " x", "if x:\ny",
                 "f(a for a in b, c)", "x = '''a''''", "b'a' 'b'", "try: x\nexcept* E: y", "0_7"]:
        assert accepts(program, text) == is_read_by(ast.parse, text), text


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
