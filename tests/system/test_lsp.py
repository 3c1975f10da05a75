"""The language server's features. test_lsp_protocol.py has the rules of the protocol."""

import json
from random import Random

import pytest

import corpus
from devkit.editor import FEATURES, Editor, bounds, edited
from devkit.places import ANOA, ROOT
from devkit.process import run

URI = "untitled:g.y"
CALC = """%token <int> NUMBER "number" /* 😀 */ NAME
%left '+'
%left '*'
%type <int> exp
%%
input: exp[value] { show($value, "$exp", @1); } ;
exp
  : /* 😀 */ NUMBER
  | "number" '!'
  | exp[left] '+' exp[right] { $exp = $left + $3; }
  | '(' exp ')' {
      use($2);
    }
  ;
"""
DANGLING = "%token IF ELSE X\n%%\ns: IF s { a(); } | IF s ELSE s | X;\n"


@pytest.fixture
def editor():
    one = Editor().start()
    yield one
    assert one.end() == 0


def ask(editor, feature, marked, uri=URI, **more):
    """`marked` is a piece of the text with a ^ at the cursor."""
    offset = editor.texts[uri].index(marked.replace("^", "")) + marked.index("^")
    response = editor.request(f"textDocument/{feature}", editor.about(uri, offset, **more))
    return response["result"] if "result" in response else response["error"]["message"]


def text_at(text, holder):
    return text[bounds(text, holder["range"])]


def fixed(editor, marked):
    action, = ask(editor, "codeAction", marked)
    return edited(editor.texts[URI], action["edit"]["changes"][URI])


@pytest.mark.parametrize("dress", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_errors_and_their_fixes(editor, dress):
    text = dress("/* 😀 */ %pure-parser\n%token NUMBER\n%%\ns: /* 😀 */ NUMBR;\n")
    editor.open(URI, text)
    assert [(text_at(text, one), one["severity"]) for one in editor.diagnostics(URI)] == [
        ("%pure-parser", 2), ("NUMBR", 1)]
    assert fixed(editor, "NUM^BR") == text.replace("NUMBR", "NUMBER")
    assert fixed(editor, "%pu^re") == text.replace("%pure-parser", "%define api.pure")


def test_a_conflict_is_found_then_explained_and_fixed(editor):
    editor.open(URI, DANGLING)
    (brief,), (full,) = editor.diagnostics(URI), editor.diagnostics(URI)
    assert (brief["message"], text_at(DANGLING, brief)) == ("shift/reduce conflict on ELSE", "IF s")
    assert "Example: IF IF X • ELSE X" in full["message"] and full["severity"] == 2
    assert text_at(DANGLING, full["relatedInformation"][0]["location"]) == "IF s ELSE s"
    editor.replace(URI, 0, len(DANGLING), fixed(editor, "s: I^F"))
    assert editor.diagnostics(URI) == []


@pytest.mark.parametrize("expected, severities", [(1, [4]), (2, [1, 2])])
def test_an_expected_conflict_is_a_hint(editor, expected, severities):
    editor.open(URI, f"%expect {expected}\n{DANGLING}")
    assert [one["severity"] for one in editor.diagnostics(URI)] == severities


def test_definitions_and_references(editor):
    editor.open(URI, CALC)
    assert bounds(CALC, ask(editor, "definition",
                            "'(' e^xp")["range"]).start == CALC.index("exp\n  :")
    assert text_at(CALC, ask(editor, "definition", '| "num^ber"')) == "NUMBER"
    assert bounds(CALC, ask(editor, "definition", "$le^ft")["range"]).start == CALC.index("left]")
    assert [text_at(CALC, one) for one in ask(editor, "references", "*/ NUM^BER", context={
        "includeDeclaration": False})] == ['"number"', "NUMBER", '"number"']
    assert ask(editor, "definition", "%%^\n") is None


@pytest.mark.parametrize("marked, name, expected", [
    ("<int> e^xp", "sum", CALC.replace("exp", "sum").replace('"$sum"', '"$exp"')),
    ("$e^xp =", "a-b", CALC.replace("$exp =", "$[exp] =").replace("exp", "a-b").replace(
        '"$a-b"', '"$exp"')),
    ("$val^ue", "left", CALC.replace("value", "left")),
    ("NUM^BER", "N", CALC.replace("NUMBER", "N"))], ids=["symbol", "brackets", "label", "token"])
def test_rename(editor, marked, name, expected):
    editor.open(URI, CALC)
    assert edited(CALC, ask(editor, "rename", marked, newName=name)["changes"][URI]) == expected


@pytest.mark.parametrize("marked, name, cause", [
    ("NUM^BER", "NAME", "is taken"), ("$le^ft", "right", "is taken"), ("in^put", "1a", "cannot be"),
    ("<int> e^xp", "value", "is taken"), ("'^+'", "PLUS", "no name here")])
def test_a_rename_is_refused(editor, marked, name, cause):
    editor.open(URI, CALC)
    assert cause in ask(editor, "rename", marked, newName=name)


def test_rename_in_shorthand_and_patterns(editor):
    text = ("%pattern D /[0-9]/\n%token N /{D}+\\p{D}\\{D}/\n%rule pair(N): N N;\n%%\n"
            "s: N* pair(N)[p] ('=' N[v])? { f($N, $p, $v); };")
    editor.open(URI, text)
    for marked, expected in [("n ^D", text.replace(" D", " Z").replace("/{D", "/{Z")),
                             ("r(^N):", text.replace("(N): N N", "(Z): Z Z")),
                             ("$^v", text.replace("v", "Z")),
                             ("$^N", text.replace("N", "Z").replace("(Z): Z Z", "(N): N N"))]:
        assert edited(text, ask(editor, "rename", marked, newName="Z")["changes"][URI]) == expected


def test_hover(editor):
    editor.open(URI, CALC.replace("exp[left] '+' exp[right]", "exp[left] '+' NUMBER[right]"))
    shown = {marked: ask(editor, "hover", marked)["contents"]["value"]
             for marked in ("'(' e^xp", "'^*'", "$^3", "@^1")}
    assert shown["'(' e^xp"] == ("nonterminal exp\ntype: int\nfirst tokens: \"number\" and '('\n"
                                 'shortest sentence: "number"')
    assert shown["'^*'"] == "token '*'\nprecedence: %left, level 2 of 2"
    assert shown["$^3"] == '$3 is the value of NUMBER\n\ntoken NUMBER "number"\ntype: int'
    assert shown["@^1"].startswith("@1 is the location of exp\n")


def test_a_half_typed_file(editor):
    text = "%tok\n%define api.\n%token A\n%%\ns: A b { f($\nb: A[x] | ( c ;\nc: A[y] b { $ };\n"
    editor.open(URI, text)

    def offered(marked):
        return {item["label"] for item in ask(editor, "completion", marked)}

    assert {"token", "left"} <= offered("%tok^\n")
    assert "api.pure" in offered("api.^")
    assert {"A", "b", "c", "separated_list"} <= offered("| ^(")
    assert offered("{ $^ }") == {"A", "y", "b"}
    assert len(ask(editor, "references", "( ^c")) == 2
    assert ask(editor, "hover", "A[y] ^b")["contents"]["value"] == "nonterminal b"
    assert ask(editor, "formatting", "^%") is None


def test_outline_folding_colours_and_formatting(editor):
    editor.open(URI, CALC)
    assert [(one["name"], one["kind"]) for one in ask(editor, "documentSymbol", "^%")] == [
        ("NUMBER", 22), ("NAME", 22), ("'+'", 22), ("'*'", 22), ("input", 12), ("exp", 12)]
    assert ask(editor, "foldingRange", "^%") == [{"startLine": 6, "endLine": 13},
                                                 {"startLine": 10, "endLine": 12}]
    assert ask(editor, "semanticTokens/full", "^%")["data"][:25] == [
        0, 0, 6, 8, 0, 0, 7, 5, 9, 0, 0, 6, 6, 1, 1, 0, 25, 4, 1, 1, 1, 0, 5, 8, 0]
    messy = " %token   A\r\n%%\r\n\r\n\r\n\r\n\r\ns:A/* 😀 */|  s   A;  "
    editor.open(URI, messy)
    assert edited(messy, ask(editor, "formatting", "^%")) == (
        "%token A\r\n%%\r\n\r\n\r\ns: A/* 😀 */ | s A;\r\n")


SCANNER = """%x STRING
DIGIT [0-9]
%%
{DIGIT}+ { return TOK_NUMBER; /* NUMBER */ }
\\"   BEGIN(STRING);
<STRING,INITIAL>x{DIGIT} return parser::make_NUMBER();
{DIGT} ;
"""


def test_a_scanner_and_its_grammar(editor, tmp_path):
    folder = tmp_path / "a é"
    folder.mkdir()
    grammar = "%define api.token.prefix {TOK_}\n%token NUMBER\n%%\ns: NUMBER;\n"
    (folder / "p 1.y").write_text(grammar)
    (folder / "other.y").write_text("%token WORD\n%%\ns: WORD;\n")
    (folder / "s.l").write_text(SCANNER)
    y, flex = (folder / "p 1.y").as_uri(), (folder / "s.l").as_uri()
    editor.open(y, grammar)
    assert [(one["uri"], text_at(SCANNER, one))
            for one in ask(editor, "definition", "%token NU^MBER", y)] == [(flex, "NUMBER")] * 2
    editor.notify("textDocument/didClose", {"textDocument": {"uri": y}})
    editor.open(flex, SCANNER)
    assert "DIGT" in editor.diagnostics(flex)[0]["message"]
    assert ask(editor, "definition", "TOK_N^UMBER", flex)["uri"] == y
    assert ask(editor, "hover", "{DIG^IT}", flex)["contents"]["value"] == "DIGIT [0-9]"
    assert "TOK_NUMBER" in {item["label"] for item in ask(editor, "completion", "{ return ^", flex)}
    changes = ask(editor, "rename", "make_N^UMBER", flex, newName="N")["changes"]
    assert edited(grammar, changes[y]) == grammar.replace("NUMBER", "N")
    assert edited(SCANNER, changes[flex]) == SCANNER.replace("_NUMBER", "_N")
    for name in ("STRING", "DIGIT"):
        changes = ask(editor, "rename", f"^{name}", flex, newName="Z")["changes"]
        assert edited(SCANNER, changes[flex]) == SCANNER.replace(name, "Z")


PIECES = ["", "{", "}", "%%", "|", ":", ";", "/*", "'", '"', "$", "$[", "(", "<", "\n", "\r", "😀",
          "%", "*"]


@pytest.mark.parametrize("path", [
    ROOT / "examples/python3/python3.y", ROOT / "examples/calc/scanner.l",
    *corpus.shared("bash", "gawk-3.1.0")], ids=lambda path: path and path.name)
def test_random_edits(editor, path):
    """scripts/test-sanitized runs this under sanitizers."""
    random, uri, text = Random(path.name), f"untitled:{path.name}", path.read_text(errors="replace")
    editor.open(uri, text)
    for step in range(400 if corpus.EXHAUSTIVE else 25):
        if step % 5 == 4:
            editor.replace(uri, 0, len(editor.texts[uri]), text)
        now = editor.texts[uri]
        begin = random.randrange(len(now))
        end = begin + random.choice([0, 1, 9])
        if "\r" not in now[max(begin - 1, 0):end]:  # No position lies within a CRLF.
            editor.replace(uri, begin, min(end, len(now)), random.choice(PIECES))
        for feature in FEATURES:
            response = editor.request(feature, editor.about(uri, max(begin - 1, 0)))
            assert "result" in response or response["error"]["code"] == -32803, response
    editor.replace(uri, 0, 0, "")
    editor.open(f"untitled:fresh/{path.name}", editor.texts[uri])
    first, fresh = (json.dumps(editor.diagnostics(one)).replace("fresh/", "")
                    for one in editor.texts)
    assert first == fresh and "internal error" not in json.dumps(editor.unread)


def test_neovim(tmp_path):
    (tmp_path /
     "g.y").write_text("%token IF ELSE X\n%%\ns:/*😀*/IF s | IF s   ELSE s | X { $s; };\n")
    output = run("env", f"PATH={ANOA.parent}:/usr/bin:/bin", f"HOME={tmp_path}", "nvim", "--clean",
                 "--headless", "--cmd", f"luafile {ROOT}/editors/neovim/anoa.lua", "g.y", "-c",
                 f"luafile {ROOT}/tests/system/neovim.lua", cwd=tmp_path)
    assert "ambiguous: 1 shift/reduce conflict on ELSE" in output
    assert (tmp_path / "g.y").read_text() == (
        "%token IF ELSE X\n%precedence SHORTER\n%precedence ELSE\n%%\n"
        "it:/*😀*/ IF it %prec SHORTER | IF it ELSE it | X { $it; };\n")
