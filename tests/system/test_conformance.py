"""The interpreter and the parsers in every language agree, in errors and recovery too."""

import re
from dataclasses import replace

import pytest

import corpus
from conformance.runners import RUNNERS
from devkit.grammar import ERROR, Action
from devkit.places import ANOA
from devkit.process import run
from devkit.reader import read_grammar
from differential.instrument import keeps_default_action
from differential.sentences import UNKNOWN, sample

STATEMENTS = corpus.GRAMMARS / "statements.y"
LABELS = '%label expression "an expression"\n%label statement "a statement"\n'


def inputs_for(grammar):
    """A scanner that returns `error` means another thing in each interface."""
    return [[UNKNOWN if token == ERROR else token for token in sentence.tokens]
            for sentence in sample(grammar, 300, "conformance")]


def in_turn(turn):
    """C and a third of the others. test_labels_aliases_and_errok has them all."""
    return [*RUNNERS] if corpus.EXHAUSTIVE else ["c", *[*RUNNERS][1 + turn % 3::3]]


def agreed_traces(grammar, directives, inputs, folder, languages=tuple(RUNNERS)):
    names = [*(token.name for token in grammar.terminals), UNKNOWN]
    text = "".join(" ".join(str(names.index(token)) for token in tokens) + "\n"
                   for tokens in inputs)
    traces = {}
    for language in languages:
        # In Rust only a named token can carry a value.
        if language == "rust" and any(name.startswith("'") for name in names[:-1]):
            continue
        (folder / language).mkdir()
        command = RUNNERS[language].make(grammar, directives, folder / language)
        output = run(*command, stdin=text, cwd=folder / language, timeout=60)
        traces[language] = re.findall(r".*?^result \d", output, re.DOTALL | re.MULTILINE)
        for tokens, trace, in_c in zip(inputs, traces[language], traces["c"], strict=True):
            if language == "rust":  # It hands its errors over at the end.
                trace, in_c = (sorted(one.split("\n"), key=lambda line: line[:1])
                               for one in (trace, in_c))
            assert language == "c" or trace == in_c, f"{language} on {tokens}"
    return traces["c"]


def silent_rules(grammar):
    """The rules that get no action, and so leave no line in a parser's trace."""
    return [f"{rule.lhs}: {' '.join(rule.symbols)}" for index, rule in enumerate(grammar.rules)
            if keeps_default_action(index, rule)]


def interpreted(directives, grammar, inputs, folder):
    """For each input: its reductions that have an action, its errors, and its acceptance."""
    silent = set(silent_rules(grammar))
    (folder / "bare.y").write_text(f"{directives}\n{grammar}")
    text = "".join(" ".join(tokens).replace(UNKNOWN, "YYUNDEF") + "\n" for tokens in inputs)
    output = run(ANOA, "parse", "-Wnone", "--trace", "--flat", "--lines", "bare.y", stdin=text,
                 cwd=folder, status=1)
    for trace in re.split(r"^Stack .*", output, flags=re.MULTILINE)[1:]:
        yield ([re.sub(r"\$?@\d+", "@", lhs)
                for rule, lhs in re.findall(r"by rule \d+ \(((\S+):.*)\)", trace)
                if rule not in silent],
               re.findall(r"^syntax error at token (\d+): (.*)", trace, re.MULTILINE),
               "  accept\n" in trace)


def names_in(message):
    for ours, theirs in [("$end", "end of file"), ("$undefined", "invalid token")]:
        message = message.replace(ours, theirs)
    return re.split(r", expected |, | or ", message.replace("syntax error, ", ""))


def assert_all_agree(path, method, folder, languages):
    grammar = read_grammar(path).with_plain_names()
    # Without an action after it, a mid-rule action at the end would be the rule's own.
    grammar = replace(grammar, rules=tuple(
        replace(rule, dprec="",
                action=Action("") if rule.rhs and isinstance(rule.rhs[-1], Action) else None)
        for rule in grammar.rules))
    directives, inputs = f"%define lr.type {method}", inputs_for(grammar)
    traces = agreed_traces(grammar, directives, inputs, folder, languages)
    assert {trace[-1] for trace in traces} == {"0", "1"}
    for trace, (reductions, errors, accepted) in zip(
            traces, interpreted(directives, grammar, inputs, folder), strict=True):
        assert accepted == trace.endswith("0")
        assert re.findall(r"^reduce (\S+)", trace, re.MULTILINE) == reductions
        reported = re.findall(r"^error (\d+) (.*)", trace, re.MULTILINE)
        for (place, message), (true_place, truth) in zip(reported, errors, strict=True):
            *shown, last = names_in(message)
            rest = [name for name in names_in(truth) if name not in shown]
            assert place == true_place and len(shown) + len(rest) == len(names_in(truth))
            assert last == (rest[0] if len(rest) == 1 else f"{len(rest)} more")


@pytest.mark.parametrize("turn, method", enumerate(["lr0", "slr", "lalr", "ielr", "canonical-lr"]))
@pytest.mark.one_in(3)
def test_each_method(turn, method, tmp_path):
    assert_all_agree(STATEMENTS, method, tmp_path, in_turn(turn))


@pytest.mark.parametrize("turn, name", enumerate(["mysterious", "ielr-figure-5"]))
def test_split_states(turn, name, tmp_path):
    assert_all_agree(corpus.GRAMMARS / f"textbook/{name}.y", "ielr", tmp_path, in_turn(turn))


@pytest.mark.parametrize("path", corpus.shared("gawk-3.1.0", "php-8.6.7"), ids=corpus.stem)
@pytest.mark.one_in(2)
def test_real_grammar(path, tmp_path):
    assert_all_agree(path, "ielr", tmp_path, RUNNERS if "gawk" in path.name else in_turn(1))


def test_labels_aliases_and_errok(tmp_path):
    grammar = read_grammar(STATEMENTS)
    traces = "".join(agreed_traces(grammar, LABELS, inputs_for(grammar), tmp_path))
    for phrase in ("expected an expression\n", "expected '}' or a statement", 'unexpected "'):
        assert phrase in traces
    run("mypy", "--strict", "--python-version=3.9", "parser.py", cwd=tmp_path / "python")
