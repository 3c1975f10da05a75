"""Whatever file users have."""

import os
import subprocess

import pytest

from devkit.big_grammar import KINDS, big_grammar
from devkit.places import ANOA, ROOT
from devkit.process import run

PLAIN = b"%token A \"a\"\n%%\ns: A { f(); }\n | s A ;\n"
ALIASES = [b'\\"', b"\\\\", b"%s%n", b"*/ /*", b"??/", b"a\\nb", b"${x} @if", b"yy '''`",
           "é".encode()]
TEXTS = ['"', "\\", "%s%n", "*/ /*", "??/", "a\nb", "${x} @if", "yy '''`", "é"]
# For each language: the output, a program that prints the first error, and how to run it.
PROGRAMS = {
    "c": ("p.c", "%code {\n#include <stdio.h>\nstatic int yylex(void) { return 0; }\n"
          "static void yyerror(const char *m) { puts(m); }\n"
          "int main(void) { return !yyparse(); } }",
          "gcc -std=c99 -Wall -Werror -DYYMAXEXPECTED=20 p.c && ./a.out"),
    "c++": ("p.cc", "%code { static int yylex(int *) { return 0; }\n"
            "void yy::parser::error(const std::string &m) { std::cout << m << '\\n'; }\n"
            "int main() { return !yy::parser().parse(); } }",
            "g++ -std=c++11 -Wall -Werror -DYYMAXEXPECTED=20 p.cc && ./a.out"),
    "go": ("p.go", "%{\npackage main\nimport \"fmt\"\ntype l struct{}\n"
           "func (l) Lex(*yySymType) int { return 0 }\n"
           "func (l) Error(m string) { fmt.Println(m) }\n"
           "func main() { yyMaxExpected = 20; yyParse(l{}) }\n%}", "gofmt -l p.go && go run p.go"),
    "python": ("p.py", "", "python3 -c \"import p; e = p.Parser().expected(); print("
               "'syntax error, unexpected end of file, expected', "
               "', '.join(e[:-1]), 'or', e[-1])\""),
}


def outputs(folder, text, *options):
    (folder / "g.y").write_bytes(text)
    assert run(ANOA, *options, "g.y", cwd=folder) == ""
    return (folder / "g.tab.c").read_bytes()


@pytest.mark.parametrize("saved", [
    PLAIN.rstrip(), PLAIN.replace(b"\n", b"\r"), PLAIN.replace(b"\n |", b"\n\f\t|"),
    PLAIN + b"// caf\xe9\n", PLAIN + "/* 語 */".encode()])
def test_the_same_parser(tmp_path, saved):
    assert outputs(tmp_path, saved, "-l") == outputs(tmp_path, PLAIN, "-l")


def test_bytes_in_code_pass_through(tmp_path):
    code = b'f("\xe9\xff\xc3\xa9\f\t"); /* \xa0 */'
    assert code in outputs(tmp_path, PLAIN.replace(b"f();", code).replace(b'"a"', b'"\xe9"'))


@pytest.mark.parametrize("path, cause", [
    (ROOT / "examples/calc/scanner.l", "flex"), (ROOT / "examples", "folder"), (ANOA, "binary")])
def test_a_file_given_by_mistake(tmp_path, path, cause):
    assert cause in run(ANOA, path, cwd=tmp_path, status=1)


@pytest.mark.parametrize("language", PROGRAMS)
def test_aliases_and_paths_stay_text(tmp_path, language):
    output, program, command = PROGRAMS[language]
    grammar = tmp_path / "a \"b\" 'c' \\ %s ??= *" / "\n#error\n.y"
    grammar.parent.mkdir()
    grammar.write_bytes(b"".join([
        program.encode(), b"\n%define parse.error exact\n",
        *(b'%%token T%d "%s"\n' % pair for pair in enumerate(ALIASES)),
        b"%%\ns: ", b" {} | ".join(b"T%d" % number for number in range(len(ALIASES))), b";"]))
    run(ANOA, f"-L{language}", "-o", output, grammar, cwd=tmp_path)
    assert run("sh", "-c", command, cwd=tmp_path) == (
        f"syntax error, unexpected end of file, expected {', '.join(TEXTS[:-1])} or {TEXTS[-1]}\n")


@pytest.mark.parametrize("language", PROGRAMS)
def test_the_same_bytes_from_any_folder_and_locale(tmp_path, language):
    def written(name, locale):
        folder = tmp_path / name
        folder.mkdir()
        (folder / "g.y").write_bytes(PLAIN.replace(b'"a"', '"é"'.encode()))
        run("env", f"LC_ALL={locale}", ANOA, f"-L{language}", "-vgx", "--json", "--html",
            f"--file-prefix-map={folder}=/source", "-o", folder / PROGRAMS[language][0],
            folder / "g.y", cwd=folder)
        return {path.name: path.read_bytes() for path in folder.iterdir()}
    assert written("one", "C") == written("another", "C.UTF-8")


@pytest.mark.parametrize("kind", ["chain", "long-rule", "braces"])
def test_nothing_recurses_on_depth(tmp_path, kind):
    (tmp_path / "g.y").write_text(big_grammar(kind, 30_000))
    for command in ("g.y", "-Lgo g.y", "-Lpython g.y", "verify g.y", "sentences -n1 g.y",
                    "explain g.y"):
        run("sh", "-c", f'ulimit -s 1024; exec "$0" {command} >/dev/null', ANOA, cwd=tmp_path)


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_big_grammar_verifies(tmp_path, kind):
    (tmp_path / "g.y").write_text(big_grammar(kind, 6 if kind == "exponential" else 100))
    run(ANOA, "verify", "g.y", cwd=tmp_path)


@pytest.mark.parametrize("limit", ["bytes", "symbols", "states"])
def test_a_limit_can_be_raised(tmp_path, limit):
    (tmp_path / "g.y").write_bytes(PLAIN)
    assert f"--limit={limit}" in run(ANOA, f"--limit={limit}=3", "g.y", cwd=tmp_path, status=1)
    run(ANOA, f"--limit={limit}=100", "g.y", cwd=tmp_path)


def test_progress_shows_on_a_terminal(tmp_path):
    (tmp_path / "g.y").write_text(big_grammar("exponential", 40))
    ours, theirs = os.openpty()
    with subprocess.Popen([ANOA, "--limit=states=1G", "g.y"], cwd=tmp_path,
                          stderr=theirs) as process:
        os.close(theirs)
        shown = os.read(ours, 100)
        process.kill()
    os.close(ours)
    assert b"states" in shown
