"""The examples build and do what they show."""

from devkit.places import ANOA, ROOT
from devkit.process import run


def test_calculator_computes_and_recovers(tmp_path):
    calc = ROOT / "examples/calc"
    assert run(ANOA, "-Wall", "--header", "-o", "parser.c", calc / "parser.y", cwd=tmp_path) == ""
    run("flex", "-o", "scanner.c", calc / "scanner.l", cwd=tmp_path)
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
