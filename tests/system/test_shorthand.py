"""Shorthand: its values in each language, its conflicts, and how the tools speak of it."""

import pytest

from conformance.text import CXX_BUILD, GLR_PROGRAMS, PROGRAMS, Program
from devkit.places import ANOA
from devkit.process import run

# Each prints a list's sum and length, and an option, for each line.
RULES = """%%
lines: line*;
line: '!'?[flag] separated_list(',', sum)[all] ('=' NUMBER)?[extra] ';' { SHOW };
sum: NUMBER | delimited('(', sum, ')') | sum operator sum { $$ = $1 + $2 * $3; };
"""
DECLARATIONS = """%token <T> NUMBER /\\d/ { $$ = DIGIT; }
%type <T> sum
%left '+' '-'
%rule %inline operator <T>: '+' { $$ = 1; } | '-' { $$ = -1; };
"""
CXX = ('%language "c++"\n%define api.value.type variant\n%code {\n#include <cstdio>\n}\n', "int",
       "yytext[0] - '0'", "std::printf(\"%d %d %d %d\\n\", +$flag, int($all.size()), "
       "$all.empty() ? 0 : $all.back(), $extra.value_or(0));")
GO_SHOW = """n, last, more := 0, 0, 0; if $flag { n = 1 }; for _, last = range $all {}
    if $extra != nil { more = *$extra }; fmt.Println(n, len($all), last, more)"""
GO = '%language "go"\n%{\npackage main\nimport "fmt"\n%}\n'
VALUES = {
    "c++": CXX,
    "c++ automove": (CXX[0] + "%define api.value.automove\n%define parse.assert\n", *CXX[1:3],
                     "const auto all = $all; " + CXX[3].replace("$all", "all")),
    "go": (GO + "%union {\nunused, number int\n}\n", "number", "int(yytext[0] - '0')", GO_SHOW),
    "go types": (GO + "%define api.value.type union\n", "int", "int(yytext[0] - '0')", GO_SHOW),
    "python": ('%language "python"\n', "int", "int(yytext)",
               "print(int(bool($flag)), len($all), ([0] + $all)[-1], $extra or 0)"),
}


@pytest.mark.parametrize("name", VALUES)
def test_options_and_lists_have_the_languages_values(name, tmp_path):
    head, tag, digit, show = VALUES[name]
    model = PROGRAMS[name.split()[0]]
    build = model.build or "mypy --strict --python-version=3.9 --no-error-summary parser.py"
    declarations = DECLARATIONS.replace("<T>", f"<{tag}>").replace("DIGIT", digit)
    Program(model.output, head + declarations, "", build).make(
        RULES.replace("SHOW", show), tmp_path)
    assert run(*model.command.split(), stdin=";!1,9-(3-1)-2=7;4;", cwd=tmp_path).splitlines() == [
        "0 0 0 0", "1 2 5 7", "0 1 4 0"]


@pytest.mark.parametrize("program", [PROGRAMS["c"], GLR_PROGRAMS["glr-c"]], ids=["lr", "glr"])
def test_in_c_a_rule_with_parameters_makes_the_values(program, tmp_path):
    program.make("""%define api.value.type union
        %token <int> NUMBER /\\d/ { $$ = yytext[0] - '0'; }
        %rule total(X) <X>: %empty { $$ = 0; } | total(X) X { $$ = $1 + $2; };
        %rule %inline sign <int>: '-' { $$ = -1; } | %empty { $$ = 1; };
        %%
        all: (sign total(NUMBER)[sum] ';' { printf("%d\\n", $sign * $sum); })*;""", tmp_path)
    assert run("./parser", stdin="-123;;45;", cwd=tmp_path) == "-6\n0\n9\n"


def test_a_list_of_values_that_only_move(tmp_path):
    Program("parser.cc", '%language "c++"', "", CXX_BUILD).make("""
        %define api.value.type variant
        %code requires { #include <memory> }
        %token <std::unique_ptr<int>> ONE /1/ { $$ = std::make_unique<int>(1); }
        %%
        all: ONE* preceded(';', ONE)? { std::cout << $1.size() << **$2; };""", tmp_path)
    assert run("./parser", stdin="111;1", cwd=tmp_path) == "31"


def generated(tmp_path, rules, *options):
    (tmp_path / "g.y").write_text(rules)
    return run(ANOA, "-Wall", "-fno-caret", "-v", *options, "g.y", cwd=tmp_path)


@pytest.mark.parametrize("rules", [
    "s: 'a'? 'a' 'b';", "s: 'a'* 'b' | 'c'? 'b' 'b';", "s: ('a' | 'b') 'c' 'd' | 'a' 'c' 'e';",
    "s: separated_list(',', 'a') ','? ';' | 'b'? 'c'? ';' ';';"])
def test_no_conflict_that_the_alternatives_would_not_have(tmp_path, rules):
    assert generated(tmp_path, f"%%\n{rules}") == ""


def test_many_options_stay_small(tmp_path):
    options = " ".join(f"'{letter}'?" for letter in "abcdefghijklmnopqrstuvwx")
    assert generated(tmp_path, f"%%\ns: 'z'? 'z' {options};") == ""
    assert (tmp_path / "g.output").read_text().count("\nState ") < 120


def test_a_users_own_name_wins_and_a_blank_opens_a_group(tmp_path):
    generated(tmp_path, "%%\ns: list('a') option ('b');\noption: 'o';\n%rule list(X): X X;")
    assert run(ANOA, "parse", "--flat", "g.y", *"aaob", cwd=tmp_path) == (
        "(s (list('a') 'a' 'a') (option 'o') (('b') 'b'))\n")


def test_an_explanation_speaks_of_what_is_written(tmp_path):
    (tmp_path / "g.y").write_text("%%\ns: item*;\nitem: 'a'+;")
    assert "g.y:3: 'a'+: 'a'+ . 'a'" in run(ANOA, "explain", "g.y", cwd=tmp_path, status=1)
