"""How `.l` files and flex's command line are read, and what is said about them."""

import os
import re

import pytest

from devkit.places import ANOA, FLEX, ROOT
from devkit.process import run
from scanning import build, lex

MAIN = "%option noyywrap main\n"
SHOW = 'printf("<%s>", yytext);'


@pytest.mark.parametrize("text, place, message", [
    ("a b\n", "", "no line %%"),
    ("%{\nint x;\n%%\n", "1.1-2", "never closed by %}"),
    ("%top{\n{\n}\n%%\n", "1.5", "never closed"),
    ("/* open\n%%\n", "1.1-2", "comment is never closed"),
    ("#include <a.h>\n%%\n", "1.1", "must be indented"),
    ("%token A\n%%\n", "1.1-6", "no directive %token"),
    ("%option noyywarp\n%%\n", "1.9-16", "did you mean 'noyywrap'"),
    ("%option prefix=p\n%%\n", "1.9-14", "value in quotes"),
    ('%option prefix="a b"\n%%\n', "", "cannot start a name"),
    ('%option tables-file="t"\n%%\n', "1.9-19", "serialized tables"),
    ("%option c++ reentrant\n%%\n", "", "exclude each other"),
    ("%x a-b\n%%\n", "1.4-6", "no dash"),
    ("D a\nD b\n%%\n", "2.1", "defined twice"),
    ("D\n%%\n", "1.1", "no pattern"),
    ("D a /* c */\n%%\n{D} ;\n", "1.4-11", "goes on after a blank"),
    ("A {B}\nB x{A}\n%%\n{A} ;\n", "2.4-6", "defined by itself"),
    ("DIGIT 1\n%%\n{DIGT} ;\n", "3.1-6", "did you mean 'DIGIT'"),
    ("%x STRING\n%%\n<STRNG>a ;\n", "3.2-6", "did you mean 'STRING'"),
    ("%x S\n%%\n<S>{\na ;\n", "3.4", "scope of start conditions is never closed"),
    ("%%\n<= ;\n", "2.1", "a plain < is"),
    ("%%\n[a ;\n", "2.1", "never closed by ]"),
    ("%%\n[z-a] ;\n", "2.2-4", "ends before it starts"),
    ("%%\n[[:word:]] ;\n", "2.2-9", "no class"),
    ('%%\n"a ;\n', "2.1", "quote is never closed"),
    ("%%\n(a ;\n", "2.1", "( is never closed"),
    ("%%\na) ;\n", "2.2", "closes nothing"),
    ("%%\n*a ;\n", "2.1", "nothing before this to repeat"),
    ("%%\na| ;\n", "2.3", "expected a pattern"),
    ("%%\na{3,2} ;\n", "2.2-6", "below the first"),
    ("%%\na/b/c ;\n", "2.4", "only one trailing context"),
    ("%%\n(a/b) ;\n", "2.3", "cannot stand in parentheses"),
    ("%%\n(?q:a) ;\n", "2.3", "flags i, s or x"),
    ("%%\n(a){-}[b] ;\n", "2.4-6", "need a class on each side"),
    ("%%\na { if (1) {\n}\n", "2.3", "brace is never closed"),
    ("%%\nif ;\n[ab]*a[ab]{30} ;\n", "3.1-14", "makes the automaton too large"),
    ("%%\nif ;\n(a{1000}){99999999999} ;\n", "3.1", "pass the limit"),
    (f"%%\n{'(' * 600}a{')' * 600} ;\n", "2.1", "nests more than 500"),
    ("D0 a\n" + "".join(f"D{n + 1} {{D{n}}}{{D{n}}}\n" for n in range(60)) + "%%\n{D60} ;\n",
     "63.1", "pass the limit"),
], ids=lambda value: value[:30])
def test_an_error_has_its_place_and_writes_nothing(tmp_path, text, place, message):
    [error] = [line for line in lex(tmp_path, text, status=1).splitlines() if "error:" in line]
    assert error.startswith(f"scan.l{place and ':'}{place}: error: ") and message in error
    assert os.listdir(tmp_path) == ["scan.l"]


def test_every_error_is_found_in_one_run(tmp_path):
    told = lex(tmp_path, "%option x\n%%\n[a {\n  f(*p);\n}\n{NO} ;\n<NO>b ;\n", status=1)
    assert re.findall(r"scan.l:(\d+)\S* error", told) == ["1", "3", "6", "7"]


def test_a_hidden_rule_names_the_rules_that_hide_it(tmp_path):
    told = lex(tmp_path, '%%\n[a-z]+ ;\n[0-9]+ ;\nif|42 ;\n""  ;\n^[A-Z] ;\nQ ;\n')
    assert [line for line in told.splitlines() if line.startswith("scan.l")] == [
        "scan.l:4.1-5: warning: rule cannot be matched: earlier rules take all that it matches",
        'scan.l:2.1-6: note: this rule takes "if"',
        'scan.l:3.1-6: note: this rule takes "42"',
        "scan.l:5.1-2: warning: rule cannot be matched: no text of a byte or more fits it"]
    assert lex(tmp_path, "%%\n[a-z]+ REJECT;\nif ;\n") == ""
    assert lex(tmp_path, "%%\n[a-z]+ ;\nif ;\n", "-w") == ""


def test_nodefault_shows_a_text_that_no_rule_takes(tmp_path):
    assert 'no rule matches "\\n" in S' in lex(tmp_path, "%x S\n%%\n<*>. ;\n\\n ;\n", "-s")
    assert lex(tmp_path, "%%\n.|\\n ;\n", "-s") == ""


@pytest.mark.parametrize("definitions, pattern, flags, stdin", [
    ("D a|b", "x{D}+", [], "xab b"),
    ("D a|b", "x{D}+", ["-l"], "xab bb"),
    ("D ^a", "{D}b", [], "abab\nab"),
    ("D a$", "b{D}", [], "ba ba\n"),
    ("D b|c", "a/x{D}", [], "axb ac axc"),
    ("", "ab{2}", [], "abb abab"),
    ("", "ab{2}", ["-X"], "abb abab"),
    ("", "a^b$c", [], "a^b$c"),
    ("", "foo|(bar$)", [], "bar$ bar\n"),
    ("", r"[]a-]+", [], "]-a b"),
    ("", r"[^]\n]+", [], "a]b"),
    ("", r"\101\x42\q\\", [], "ABq\\"),
    ("", r'"a\"*"+', [], 'a"*a"*'),
    ("", "[a-c]+x", ["-i"], "AbCX"),
    ("", "[ -Z]+", ["-i"], "AbC"),
    ("", "(?-i:a)b", ["-i"], "aB AB"),
    ("", "[[:upper:]]+", ["-i"], "aB"),
    ("", "[[:PUNCT:][:xdigit:]]+", [], "fg_[`~"),
    ("", "(?x: a /* one */\n  b)(?# two)c", [], "abc"),
    ("", "(?s:a.)|b.", [], "a\nb\n"),
])
def test_a_pattern_means_what_it_does_to_flex(tmp_path, definitions, pattern, flags, stdin):
    lex(tmp_path, f"{MAIN}{definitions}\n%%\n{pattern} {SHOW}\n", "-w", "-o", "ours.c", *flags)
    run(FLEX, "-w", "-o", "theirs.c", *flags, "scan.l", cwd=tmp_path)
    ours, theirs = (run("sh", "-c", f"gcc -w -o {name} {name}.c && ./{name}", cwd=tmp_path,
                        stdin=stdin) for name in ("ours", "theirs"))
    assert "<" in ours and ours == theirs


def test_every_form_of_the_file(tmp_path):
    text = r"""/* a comment
%% */
%top{
#define TOP '}'
}
%p 2000
%Start  ONE   TWO  // shared
%X THREE
%OPTION NoYYwrap   main nonodefault prefix = "my"
  /* indented, and
not indented */ static int calls;
%{
#if 0
don't
#endif
static const char *closer = "\
%}";
%}
NAME-1[a-z]+
%%  the rest of this line is left out
  int local = ++calls;
%{
  ++local;
%}
<ONE,
 TWO>{
  /* a comment */
  <THREE>{
    "."   printf("[%d%s]", local, closer); BEGIN(INITIAL);
  }
  {NAME-1}  %{ printf("(%s)",
     yytext); %}
}
1 | /* shared */
2   BEGIN(*yytext == '1' ? ONE : TWO); // isn't {
  3 { BEGIN(THREE); putchar(TOP); }
%{
#define LATE "late"
%}
<*>\n
!   fputs(LATE, \
          stdout);
"""
    program = build(tmp_path, text, compiler=["gcc", "-w"])
    assert run(program, stdin="ab1cd.3ef.\n!") == "ab(cd)[2%}]}ef[2%}]late"


def test_a_file_as_editors_save_it_gives_the_same_scanner(tmp_path):
    text = f"{MAIN}D [0-9]\n%x S\n%%\n<S>{{\n{{D}}+ |\na$ {{\n ECHO;\n}}\n}}\n%%\nint x;\n"
    scanners = set()
    for saved in (text, text.replace("\n", "\r\n"), text.replace("\n", "\r"), "\ufeff" + text,
                  text.rstrip()):
        assert lex(tmp_path, saved.encode()) == ""
        scanners.add((tmp_path / "lex.yy.c").read_text())
    assert len(scanners) == 1
    assert lex(tmp_path, text.replace("\n", " \t\n\n")) == ""
    assert "UTF-16" in lex(tmp_path, text.encode("utf-16"), status=1)


def test_inputs_are_read_in_turn_and_keep_their_lines(tmp_path):
    (tmp_path / "first.l").write_text(f'{MAIN}#line 70 "made.in"\n enum {{ AT = __LINE__ }};\n%%')
    (tmp_path / "second.l").write_text('\ufeff\r\na printf("%d %s:%d", AT, __FILE__, __LINE__);')
    run("sh", "-c", f"{ANOA} lex first.l - <second.l && cc lex.yy.c", cwd=tmp_path)
    assert run(tmp_path / "a.out", stdin="a") == "70 <stdin>:2"


@pytest.mark.parametrize("name, flags, options", [
    ("flex", [], ""), ("lex", ["-Pxy"], ""), ("flex++", [], ""), ("flex", ["-+", "-P", "p"], ""),
    ("flex", ["-b", "-CF", "-p", "-p", "-oout.c"], ""), ("flex", ["--header=h.h", "-cn8"], ""),
    ("flex", ["--header-file", "-oout.c"], ""),
    ("flex", ["-o", "lost.c"], 'outfile="won.c" header-file="won.h" backup'),
    ("flex", ["--backup-file=b.txt", "--noyy_scan_string", "--nounistd", "--stdinit"], "")])
def test_the_files_are_named_as_flex_names_them(tmp_path, name, flags, options):
    names = []
    for program in (ANOA, FLEX):
        folder = tmp_path / str(len(names))
        folder.mkdir()
        (folder / name).symlink_to(program)
        run(f"./{name}", *flags, stdin=f"%option {options} noyywrap\n%%\na ;\n", cwd=folder)
        names.append(sorted(os.listdir(folder)))
    assert names[0] == names[1]


def test_every_flag_of_flex_is_known(tmp_path):
    refused = {"--skel", "--tables-file"}
    flags = set(re.findall(r"(--[a-z0-9+-]+)(=?)", run(FLEX, "--help")))
    flags |= {(flag, "") for flag in re.findall(r"(?m)^  (-[\w+?]{1,3})\b[, ]", run(FLEX, "--help"))
              if flag not in ("-o", "-S", "-P")}
    for flag, equals in sorted(flags - {("--no", "")}):
        told = lex(tmp_path, "%%\n", *["-+"] * (flag == "--yyclass"), flag + (equals and "=x"),
                   status=flag in refused)
        assert ("not supported" in told) == (flag in refused)
    assert len(flags) > 60


def test_the_version_is_one_line(tmp_path):
    (tmp_path / "flex").symlink_to(ANOA)
    assert run(tmp_path / "flex", "--version") == "flex 2.6.4\n"


def test_a_failure_harms_no_file(tmp_path):
    (tmp_path / "old.c").write_text("old")
    lex(tmp_path, "%%\n[ ;\n", "-o", "old.c", status=1)
    assert "overwrite the input" in lex(tmp_path, "%%\n", "-o", "./scan.l", status=1)
    assert "two outputs" in lex(tmp_path, "%%\n", "-oold.c", "--header-file=old.c", status=1)
    assert (tmp_path / "old.c").read_text() == "old"
    assert (tmp_path / "scan.l").read_text() == "%%\n"


def test_a_pipe_as_the_output_stays_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    told = run("sh", "-c", f"cat pipe & echo %% | {ANOA} lex -o pipe; wait", cwd=tmp_path)
    assert "FLEX_SCANNER" in told and (tmp_path / "pipe").is_fifo()


def test_the_reports(tmp_path):
    lex(tmp_path, "%%\n[a-z]+ ;\nif ;\n", "-b")
    assert (tmp_path / "lex.backup").read_text() == "No backing up.\n"
    told = lex(tmp_path, "%%\nabc REJECT;\nx+/y+ ;\n", "-bpvT")
    assert (tmp_path / "lex.backup").read_text().startswith(
        'State 7, after "ab" in INITIAL, accepts nothing.\n'.replace("7", re.search(
            r'State (\d+), after "ab"', told)[1]) + "  It is on the way to the rule at scan.l:2.\n")
    assert "scan.l:2 is read again, since its action may REJECT" in told
    assert "scan.l:3 is read again, since both" in told and "2 rules, 1 start condition" in told


def test_the_manual_names_every_option():
    table = (ROOT / "src/lex/settings.cpp").read_text().partition("kOptionalFunctions")[0]
    options = re.findall(r'(?m)^    \{"([\w+-]+)",', table)
    manual = (ROOT / "docs/scanners.md").read_text()
    assert len(options) > 40
    assert [name for name in options if not re.search(f"`{re.escape(name)}[`=]", manual)] == []
