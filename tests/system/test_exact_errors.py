"""parsecheck finds nothing wrong with `parse.error exact`, and finds the faults of `verbose`."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

import corpus
from devkit.grammar import ERROR, Terminal
from devkit.places import ANOA, ROOT, SHARED
from devkit.process import run
from devkit.random_grammar import random_grammars
from devkit.reader import read_grammar
from differential.sentences import sample

DECLARATIONS = """
%define api.token.raw
%token END 0 "<end>"
%code top {
#define YYMAXEXPECTED 100000
}
"""
IN_C = """
%code {
int next_token(void);
void note_error(const char *message);
#define yylex next_token
#define yyerror note_error
int run_parser(void) { return yyparse(); }
}"""
IN_CXX = """
%language "c++"
%code {
extern "C" int next_token();
extern "C" void note_error(const char *message);
static int yylex(int *) { return next_token(); }
void yy::parser::error(const std::string &message) { note_error(message.c_str()); }
extern "C" int run_parser() { return yy::parser().parse(); }
}"""
EXACT = "%define parse.error exact\n"
METHODS = ["lr0", "slr", "lalr", "ielr", "canonical-lr"]
CONFLICT_FREE = ["bash", "php-8.6.7", "postgres-18.4", *corpus.EXHAUSTIVE * [
    "bison-3.8.2", "gnucobol", "go-1.5.4", "jq", "nix", "perl", "pic-1.18.1", "ruby-3.2.11", "tidb",
    "verilator"]]


@pytest.fixture(scope="session")
def auditor(tmp_path_factory):
    folder = tmp_path_factory.mktemp("auditor")
    run("g++", "-std=c++17", "-O1", f"-I{ROOT}/include", "-c", ROOT / "tests/system/audit/main.cpp",
        cwd=folder)
    return folder / "main.o"


@pytest.fixture
def audit(auditor, tmp_path):
    def findings(grammar, directives, count, language=IN_C):
        """How often each kind of finding occurs in so many sentences, half of them damaged."""
        grammar = grammar.with_plain_names()
        sentences = sample(grammar, count, "audit")
        grammar = replace(
            grammar,
            terminals=tuple(Terminal(t.name, f'"<{t.name}>"') for t in grammar.terminals),
            rules=tuple(replace(rule, action=None, rhs=tuple(
                part if isinstance(part, str) else replace(part, code="") for part in rule.rhs))
                for rule in grammar.rules))
        kinds = {token.name: kind for kind, token in enumerate(grammar.terminals, 3)}
        first = grammar.first_sets()
        labelled = [name for name in first if name[0] == "n"][1::3]
        covered = {"end": [0], **{name: sorted(kinds[token] for token in first[name] & {*kinds})
                                  for name in [*kinds, *labelled]}}
        # The parse must end at its first error.
        rules = tuple(rule.renamed(lambda name: "NEVER" if name == ERROR else name)
                      for rule in grammar.rules)
        never = len(kinds) + 3
        covered |= {name: covered[name] + [never] for name in labelled if ERROR in first[name]}
        covered["NEVER"] = [never]
        grammar = replace(grammar, terminals=(*grammar.terminals, Terminal("NEVER", '"<NEVER>"')),
                          rules=rules).renamed({ERROR: "NEVER"})
        (tmp_path / "parser.y").write_text("\n".join([
            DECLARATIONS, language, directives,
            *(f'%label {name} "<{name}>"' for name in labelled), str(grammar)]))
        source = "parser.c" if language == IN_C else "parser.cc"
        run(ANOA, "-Wnone", "-o", source, "parser.y", cwd=tmp_path)
        run("gcc", "-O1" if len(kinds) > 100 else "-O0", "-o", "audit", source, auditor, "-lstdc++",
            cwd=tmp_path)
        inputs = [[kinds.get(token, 2) for token in sentence.tokens] for sentence in sentences]
        words = [never + 1, len(covered),
                 *(word for name, of in covered.items() for word in (f"<{name}>", len(of), *of)),
                 *(word for tokens in inputs for word in (len(tokens), *tokens))]
        output = run(tmp_path / "audit", stdin=" ".join(map(str, words)) + "\n")
        return Counter(re.findall(
            r"audited|labelled|position|missing|phantom|incomplete|overstated", output))

    return findings


def assert_clean(findings, least_audited):
    assert findings.keys() <= {"audited", "labelled"}
    assert findings["audited"] >= least_audited and findings["labelled"] > 0


@pytest.mark.parametrize("language, directives", [
    *((IN_C, f"%define lr.type {method}") for method in METHODS),
    (IN_C, "%define parse.lac full"), (IN_C, "%glr-parser"), (IN_C, "%define api.push-pull both"),
    (IN_CXX, ""), (IN_CXX, "%define parse.lac full"), (IN_CXX, '%glr-parser %skeleton "glr2.cc"'),
], ids=lambda text: {IN_C: "c", IN_CXX: "c++"}.get(text, text))
@pytest.mark.one_in(2)
def test_each_kind_of_parser(audit, language, directives):
    grammar = read_grammar(corpus.GRAMMARS / "statements.y")
    assert_clean(audit(grammar, EXACT + directives, 2000, language), 800)


@pytest.mark.parametrize("path", corpus.or_skipped(
    [SHARED / f"grammars/{name}.y" for name in CONFLICT_FREE]), ids=corpus.stem)
@pytest.mark.one_in(3)
def test_real_grammar(audit, path):
    count = 1000 if corpus.EXHAUSTIVE else 200
    assert_clean(audit(read_grammar(path), EXACT, count), count // 4)


@pytest.mark.parametrize("method", ["slr", "lalr", "ielr"])
@pytest.mark.one_in(3)
def test_random_grammars(audit, method, tmp_path):
    def is_conflict_free(grammar):
        (tmp_path / "g.y").write_text(str(grammar))
        return run(ANOA, "-fsyntax-only", "-Wnone", "-Wconflicts-sr,conflicts-rr,cycle",
                   f"-Dlr.type={method}", "g.y", cwd=tmp_path) == ""

    grammars = filter(is_conflict_free, random_grammars(method, with_precedence=method != "slr"))
    assert_clean(sum((audit(grammar, f"{EXACT}%define lr.type {method}", 300)
                      for grammar in islice(grammars, 100 if corpus.EXHAUSTIVE else 12)),
                     Counter()), 1000)


def test_verbose_messages_have_their_known_faults(audit):
    grammar = read_grammar(corpus.GRAMMARS / "statements.y")
    findings = audit(grammar, "%define parse.error verbose", 2000)
    assert findings["missing"] > 100 and findings["position"] == 0
    options = "%define parse.error verbose %define lr.type lalr %define lr.default-reduction "
    merged = read_grammar(corpus.GRAMMARS / "textbook/expression.y")
    assert audit(merged, options + "accepting", 500)["phantom"] > 0


def test_completion_in_a_push_parser(tmp_path):
    (tmp_path / "parser.y").write_text(r"""
        %define api.push-pull push
        %define api.pure full
        %define parse.error exact
        %label term "a term"
        %code { #include <stdio.h>
                void yyerror(const char *message) { puts(message); } }
        %%
        sum: term | sum '+' term;
        term: 'n' | '(' sum ')' | '-' term;
        %%
        int main(void) {
          yypstate *parser = yypstate_new();
          const char *rest = "(n))";
          do {
            yysymbol_kind_t kinds[YYNTOKENS];
            const int count = yypstate_expected_phrases(parser, kinds, YYNTOKENS);
            for (int at = 0; at < count; ++at) printf("%s;", yysymbol_label(kinds[at]));
            printf(" %d\n", yypstate_expected_tokens(parser, NULL, 0));
          } while (yypush_parse(parser, *rest++, NULL) == YYPUSH_MORE);
          yypstate_delete(parser);
        }""")
    run(ANOA, "-o", "parser.c", "parser.y", cwd=tmp_path)
    run("gcc", "-fsanitize=address,undefined", "parser.c", cwd=tmp_path)
    assert run(tmp_path / "a.out").splitlines() == [
        "a term; 3", "a term; 3", "'+';')'; 2", "end of file;'+'; 2",
        "syntax error, unexpected ')', expected end of file or '+'"]
