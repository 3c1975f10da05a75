"""Parsers in Java: Bison's interface and behaviour, and all that the other languages have."""

import json
from itertools import islice

import pytest

import corpus
from comparison import assert_same_lines
from conformance.text import JAVA, JAVAC, PROGRAMS, saved
from devkit.big_grammar import big_grammar
from devkit.places import ANOA, BISON
from devkit.process import run
from devkit.random_grammar import tangled_grammars
from devkit.reader import read_grammar
from differential.java_driver import OPTION_SETS, program
from differential.protocol import replay
from differential.sentences import sample
from test_javascript import in_bytes, valid_texts
from test_mending_conformance import OPTIONS, WITH_ACTIONS, WITHOUT_ACTIONS
from test_text import BLOCKS


def reduces_finitely(grammar, folder):
    (folder / "bare.y").write_text(str(grammar))
    return "derives itself" not in run("sh", "-c", '"$0" -Wall -Dlr.type=lalr bare.y; :', ANOA,
                                       cwd=folder)


@pytest.mark.parametrize("option_set", OPTION_SETS)
@pytest.mark.one_in(2)
def test_parsers_behave_as_bisons(option_set, anoa_as_bison, tmp_path):
    usable = (one for one in tangled_grammars(option_set) if reduces_finitely(one, tmp_path))
    grammars = [read_grammar(corpus.GRAMMARS / "statements.y"),
                *islice(usable, 100 if corpus.EXHAUSTIVE else 5)]
    sources = []
    for number, grammar in enumerate(grammars):
        for name, generator in (("theirs", BISON), ("ours", anoa_as_bison)):
            folder = tmp_path / f"{name}{number}"
            folder.mkdir()
            (folder / "g.y").write_text(program(grammar, OPTION_SETS[option_set], folder.name))
            run(generator, "-Wnone", "-o", "YYParser.java", "g.y", cwd=folder)
            sources.append(folder / "YYParser.java")
    run(*JAVAC.split()[:2], *sources)
    for number, grammar in enumerate(grammars):
        sentences = sample(grammar, 200, option_set)
        theirs, ours = (replay(["java", "-cp", tmp_path, f"{name}{number}.Main"], grammar,
                               sentences, tmp_path) for name in ("theirs", "ours"))
        for sentence, our_log, their_log in zip(sentences, ours, theirs, strict=True):
            assert_same_lines(our_log, their_log, f"in {tmp_path}/ours{number}, `{sentence}`")


@pytest.mark.parametrize("options", OPTIONS)
@pytest.mark.one_in(2)
def test_trees_repairs_and_messages_are_those_of_python(options, tmp_path):
    inputs = valid_texts()
    paths, seen = saved(inputs, tmp_path), []
    for one in (PROGRAMS["python"], JAVA):
        one.make(f"%define api.tree {OPTIONS[options]}\n{WITHOUT_ACTIONS}", tmp_path)
        seen.append([one.transcript(tmp_path, [*option, *paths])
                     for option in ([], ["--tree"], ["--json"])])
    assert seen[0][:2] == seen[1][:2]
    for theirs, ours, text in zip(seen[0][2][0], seen[1][2][0], inputs, strict=True):
        assert json.loads(theirs) == in_bytes(json.loads(ours), text.decode())


@pytest.mark.parametrize("options", [
    "", "%define parse.error.opener %define parse.repair "
        "%insert { SHOW(inserted, @$) } NAME NUMBER"])
def test_actions_and_locations_are_those_of_python(options, tmp_path):
    paths, seen = saved(valid_texts(), tmp_path), []
    for one in (PROGRAMS["python"], JAVA):
        one.make(f"{options}\n{WITH_ACTIONS}", tmp_path)
        seen.append(one.transcript(tmp_path, paths))
    assert seen[0] == seen[1]


def test_labels_and_openers(tmp_path):
    JAVA.make(BLOCKS, tmp_path)
    assert JAVA.transcript(tmp_path, saved([b"if\n(1"], tmp_path))[1][0].endswith(
        "expected ')', an operator or '['; ')' is needed to close '(' at line 2")


def compiled(grammar, folder, status=0):
    (folder / "g.y").write_text(grammar)
    run(ANOA, "-Ljava", "-Wnone", "-o", "YYParser.java", "g.y", cwd=folder)
    return run(*JAVAC.split(), "YYParser.java", cwd=folder, status=status)


def test_lists_options_and_users_text(tmp_path):
    assert compiled(r'''%parse-param {StringBuilder seen}
%token <String> WORD "\\u000a*/é" /[a-z]+/ %skip / /
%type <Integer> all
%code {
  public static void main(String[] arguments) {
    StringBuilder seen = new StringBuilder();
    YYParser parser = new YYParser(seen);
    System.out.println(parser.parse("a, b .") + " " + parser.getValue() + " " + seen);
    System.out.println(parser.parse("a,") + " "
                       + parser.getErrors().get(0).message.replace("\u00e9", "e"));
  }
}
%%
all: separated_list(',', WORD)[words] '.'?[dot] preceded('=', WORD)?[last] {
  @SuppressWarnings("unused") char brace = '}';
  seen.append($words).append($dot).append($last.orElse("}$1"));
  $$ = $words.size();
};''', tmp_path) == ""
    assert run("java", "YYParser", cwd=tmp_path).splitlines() == [
        "true 2 [a, b]true}$1", r"false syntax error, unexpected end of file, expected \u000a*/e"]


def test_unboxed_values(tmp_path):
    assert compiled(r"""%define api.value.type {double} %define parse.repair %define parse.trace
%token N /\d+(\.\d+)?/ { $$ = Double.parseDouble(yytext) + yyleng; } %skip /\./
%code {
  public static void main(String[] arguments) {
    YYParser parser = new YYParser();
    System.out.println(parser.parse("1.5+2.+") + " " + parser.getValue());
  }
}
%rule %inline term: N { $$ = 2 * $1; };
%%
sum: term | sum '+' term { $$ = $1 + $3; };""", tmp_path) == ""
    assert run("java", "YYParser", cwd=tmp_path).split()[1] == "15.0"


def test_a_tree_from_pushed_tokens(tmp_path):
    assert compiled("""%token N %define api.tree %define parse.repair %define api.push-pull push
%code {
  public static void main(String[] arguments) throws Exception {
    YYParser parser = new YYParser((message) -> { });
    parser.startTree("1 2;");
    parser.pushToTree(Lexer.N, 0, 1);
    parser.pushToTree(Lexer.N, 2, 3);
    parser.pushToTree(';', 3, 4);
    Node root = parser.pushToTree(0, 4, 4);
    System.out.println(root.child(Field.F_n).text() + " " + parser.getErrors());
  }
}
%%
item: N[n] ';';""", tmp_path) == ""
    assert run("java", "YYParser", cwd=tmp_path) == "1 [2: syntax error, unexpected N ignored]\n"


def test_the_compiler_quotes_the_line_of_the_grammar(tmp_path):
    assert "/* g.y:2 */" in compiled('%%\ns: { int x = "text"; };', tmp_path, status=1)


def test_old_names_of_variables(tmp_path):
    (tmp_path / "g.y").write_text("%define package {a.b} %define public\n%%\ns: %empty;")
    assert "write '%define api.package {a.b}'" in run(ANOA, "-Ljava", "g.y", cwd=tmp_path)
    assert "package a.b;" in (tmp_path / "g.java").read_text()


@pytest.mark.parametrize("path", [None, *corpus.shared("postgres-18.4")],
                         ids=lambda path: path and path.stem)
def test_no_method_is_too_large(path, tmp_path):
    (tmp_path / "big.y").write_text(big_grammar("sql", 1000))
    grammar = read_grammar(path or tmp_path / "big.y").with_plain_names()
    options = f"{OPTION_SETS['verbose']} %define parse.trace"
    assert compiled(program(grammar, options, "big").replace("%define api.package {big}", ""),
                    tmp_path) == ""
