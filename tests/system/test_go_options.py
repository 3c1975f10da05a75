"""Every pair of the Go back end's options gives a parser that is clean and right, in errors too."""

from itertools import combinations
from random import Random

from devkit.places import ANOA
from devkit.process import run
from goyacc.packages import new_package, run_packages


def defines(name, *values):
    return ["", *(f"%define {name} {value}" for value in values)]


# Of each list a grammar has one member: a directive, or else a flag.
OPTIONS = [
    defines("lr.type", "lr0", "slr", "lalr", "canonical-lr"),
    defines("parse.error", "verbose", "detailed", "exact"),
    defines("lr.default-reduction", "consistent", "accepting"),
    defines("lr.keep-unreachable-state", "true"),
    defines("parse.recovery", "goyacc"),
    defines("api.token.prefix", "{T_}"),
    [*defines("api.prefix", "{calc}"), '%name-prefix "calc"', "-pcalc"],
    [*defines("parse.trace", "true"), "--debug"],
    ["", "%no-lines", "-l"],
    ["", "%yacc"],
    ["", '%label sum "a sum"'],
    ["", "%error NUMBER '+' ';' : \"no right side\""],
    ["%union {\nn int\n}", "%code {\ntype yySymType struct{ n int }\n}"],
    ["", "%token " + " ".join(f"UNUSED{number}" for number in range(400))],  # Too wide for a grid.
]

GRAMMAR = """%{
package p
%}
OPTIONS
%token <n> NUMBER "number"
%type <n> sum count
%nonassoc '<'
%left '+'
%%
lines: | lines line;
line: sum count ';' { say("value", $1, $count) } | error ';' { Errflag = 0 } | '?' dead '<' 'b';
sum: NUMBER | sum '+' <n>{ $$ += 10 * $1 } NUMBER { $$ += $3 + $4 };
count: { $$++ } | count '!' { $$ = 2 * $$ };
dead: 'a' | dead '<' dead;
%%
func Run() {
    parse(TOKEN_NUMBER, '+', TOKEN_NUMBER, '!', '!', ';')
    parse(TOKEN_NUMBER, '+', ';', TOKEN_NUMBER, ';')
    parse(TOKEN_NUMBER, 1 << 30, 57345, 255, ';', TOKEN_NUMBER, ';')
    parse(TOKEN_NUMBER, -1)
    parse('?', 'a', '<', 'a', '<', 'b')
    if parser, isExact := yyNewParser().(interface{ Expected() []string }); isExact {
        say("at first", parser.Expected())
    }
}
"""


def pairs_in(row):
    return set(combinations(enumerate(row), 2))


def rows_with_every_pair():
    random = Random("go options")
    members = [(at, member) for at, option in enumerate(OPTIONS) for member in option]
    missing = {pair for pair in combinations(members, 2) if pair[0][0] != pair[1][0]}
    while missing:
        wanted = dict(min(missing))
        rows = [[wanted.get(at, random.choice(option)) for at, option in enumerate(OPTIONS)]
                for _ in range(60)]
        best = max(rows, key=lambda row: len(pairs_in(row) & missing))
        missing -= pairs_in(best)
        yield best


def test_every_pair_of_options(tmp_path):
    rows = {f"row{number}": row for number, row in enumerate(rows_with_every_pair())}
    for name, row in rows.items():
        prefix = "calc" if any("calc" in option for option in row) else "yy"
        folder = new_package(tmp_path, name, prefix)
        directives = "\n".join(option for option in row if not option.startswith("-"))
        text = GRAMMAR.replace("OPTIONS", directives).replace("yy", prefix)
        (folder / "g.y").write_text(text.replace("TOKEN_", "T_" if "{T_}" in text else ""))
        flags = [option for option in row if option.startswith("-")]
        run(ANOA, "-Lgo", "-Wnone", *flags, "-o", "g.go", "g.y", cwd=folder)

    for name, output in run_packages(tmp_path).items():
        lines, options = output.splitlines(), " ".join(rows[name])
        assert [line for line in lines if line.startswith(("value", "result"))] == [
            "value 14 4", "result 0", "value 4 1", "result 0", "value 6 1", "result 0",
            "result 1", "result 1"], options
        assert sum("syntax error" in line for line in lines) == 4, options
        assert "tok-" not in output, options
        assert ("no right side" in output) == ("%error" in options and "parse.error" in options)
        if "exact" in options:
            first = "a sum" if "%label" in options else "number"
            assert set(lines[-1][len("at first ["):-1].replace(first, "").split()) == {
                "end", "of", "file", "'?'"}, options
    assert run("gofmt", "-d", *rows, cwd=tmp_path) + run("go", "vet", "./...", cwd=tmp_path) == ""
