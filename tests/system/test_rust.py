"""Parsers in Rust, built by Debian's compiler, which is the oldest that they support."""

import pytest

from conformance.text import CLIPPY, PROGRAMS, RUST, saved
from devkit.places import ANOA
from devkit.process import run
from test_javascript import valid_texts
from test_mending_conformance import OPTIONS, WITH_ACTIONS, WITHOUT_ACTIONS, check_trees
from test_text import BLOCKS


@pytest.mark.parametrize("options", OPTIONS)
@pytest.mark.one_in(2)
def test_trees_and_messages_are_those_of_the_interpreter(options, tmp_path):
    check_trees(RUST, f"{OPTIONS[options]}\n{WITHOUT_ACTIONS}", valid_texts(), tmp_path)


@pytest.mark.parametrize("options", [
    "", "%define parse.error.opener %define parse.repair "
        "%insert { SHOW(inserted, @$) } NAME NUMBER"])
def test_actions_and_locations_are_those_of_python(options, tmp_path):
    paths, seen = saved(valid_texts(), tmp_path), []
    for program in (PROGRAMS["python"], RUST):
        program.make(f"{options}\n{WITH_ACTIONS}", tmp_path)
        seen.append(program.transcript(tmp_path, paths))
    assert seen[0] == seen[1]


def test_labels_and_openers_on_bytes(tmp_path):
    RUST.make(f"%define scanner.encoding bytes %define api.tree\n{BLOCKS}", tmp_path)
    paths = saved([b"if\n(1\xff"], tmp_path)
    assert RUST.transcript(tmp_path, paths)[1][0].endswith(
        "expected ')', an operator or '['; ')' is needed to close '(' at line 2")
    assert r'invalid:"\xff"' in RUST.transcript(tmp_path, ["--tree", *paths])[0][0]


def ran(grammar, folder):
    (folder / "g.y").write_text(grammar)
    run(ANOA, "-Lrust", "g.y", cwd=folder)
    assert run(*CLIPPY.split(), "-Funsafe-code", "g.rs", cwd=folder) == ""
    return run("./g", cwd=folder).splitlines()


def test_values_move_and_tokens_borrow(tmp_path):
    assert ran(r"""%define api.error.type {Error} %define parse.repair
%{
/// It has neither Clone nor Default.
#[derive(Debug)]
pub struct Pair<'a>(&'a str, Option<u8>);
#[derive(Debug)]
pub struct Error(String);
type Result<T> = std::result::Result<T, Error>;
fn small(text: &str) -> Result<u8> { text.parse().map_err(|_| Error(format!("{}?", text))) }
%}
%token <&'input str> WORD /[a-z]+/
%token <u8> N /\d+/ { $$ = small(yytext)?; }
%insert { $$ = 7; } N
%skip / /
%type <Vec<Pair<'input>>> all
%type <Pair<'input>> pair
%%
all: separated_list(',', pair) '.'?[dot] { assert!(!$dot); $$ = $1; };
pair: WORD { /* a /* nested */ } */ $1 = $1.trim_start_matches(['{', '\'', 'x']); }
      preceded('=', N)?[n] { assert_eq!(r#"}"$1"#.len(), 4); $$ = Pair($1, $n); };
%%
fn main() {
    for text in ["xa = 1, b", "a = 999", "a = , b"] {
        let mut parser = Parser::new();
        let pairs = parser.parse(text).map(|all| all.iter().map(|one| (one.0,
                                                                       one.1)).collect::<Vec<_>>());
        println!("{:?} {:?}", pairs, parser.errors().first().map(|error| &error.repair));
    }
}""", tmp_path) == [
        'Ok([("a", Some(1)), ("b", None)]) None', 'Err(Action(Error("999?"))) None',
        """Ok([("a", Some(7)), ("b", None)]) Some([Insert("N"), Keep("','")])"""]


def test_pushing_parameters_trees_and_recovery_from_an_action(tmp_path):
    assert ran("""%parse-param {seen: &mut Vec<i32>} %token <i32> N "number" %define api.tree
%%
all: item*;
item: N[n] ';' { if $n < 0 { return yyparser.recover(); } seen.push($n + @2.end as i32); }
    | error ';' { seen.push(0); };
%%
fn main() {
    let (mut seen, mut parser, mut builder) = (Vec::new(), Parser::new(), TreeBuilder::new("1;"));
    let end = || Token::literal(";");
    for token in [Token::N(1), end(), Token::N(-1), end(), end(), Token::N(5)] {
        parser.push(token, Location { begin: 0, end: 10 }, &mut seen).unwrap();
    }
    println!("{:?} {:?}", seen, parser.expected());
    builder.push("N", Location { begin: 0, end: 1 });
    builder.push(";", Location { begin: 1, end: 2 });
    let tree = builder.finish();
    let item = tree.root().walk().find(|node| node.kind() == NodeKind::N_item).unwrap();
    println!("{}", item.child(Field::F_n).unwrap().text());
}""", tmp_path) == ["""[11, 0] ["';'"]""", "1"]


def test_the_compiler_quotes_the_line_of_the_grammar(tmp_path):
    (tmp_path / "g.y").write_text('%type <u8> s\n%%\ns: { $$ = "text"; };\n%%\nfn main() {}')
    run(ANOA, "-Lrust", "g.y", cwd=tmp_path)
    assert "/* g.y:3 */" in run(*CLIPPY.split(), "g.rs", cwd=tmp_path, status=1)


@pytest.mark.parametrize("grammar, cause", [
    ("%type <u8> s\n%%\ns: 'a';", "this rule must set $$"),
    ("%%\ns: 'a' { drop($1); };", "has no type")])
def test_each_value_needs_a_type(grammar, cause, tmp_path):
    (tmp_path / "g.y").write_text(grammar)
    assert cause in run(ANOA, "-Lrust", "g.y", cwd=tmp_path, status=1)
