"""anoa's parsers and Bison's do the same things, in the same order, on the same input."""

import pytest

import corpus
from comparison import assert_same_lines
from devkit.big_grammar import big_grammar
from devkit.places import BISON, SHARED
from devkit.reader import read_grammar
from differential import c_driver, cxx_driver
from differential.options import ALL_OPTION_SETS, CXX_OPTION_SETS, GLR_OPTION_SETS, OPTION_SETS
from differential.protocol import Driver, replay
from differential.sentences import sample

SENTENCES = 5000 if corpus.EXHAUSTIVE else 600

PLAIN = ["-O0"]
SANITIZED = ["-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
# A parser gives hints only to a compiler that optimizes. This sanitizer catches a false one.
OPTIMIZED = ["-O2", "-fsanitize=unreachable"]
# The sentences on which a GLR parser is known to differ from Bison's, by their place in the seeded
# sample, with the token on which all their stacks die. docs/switching.md has the reason.
DIE_TOGETHER = {("age", "glr"): {1729: "'+'", 1929: "']'"},
                ("age", "glr-variants"): {467: "STARTS", 1249: "DELETE"}}

DIFFER_IN_CXX = {
    "bash": "Bison's parser crashes",
    "gcc-3.3.6-cpp": "the location of `error` after the scanner returns it; see docs/switching.md"}


def driver_for(options) -> Driver:
    return cxx_driver if options.skeleton.endswith(".cc") else c_driver


@pytest.fixture
def compare(anoa_as_bison, tmp_path):
    def compare_parsers(path, option_set, flags=SANITIZED):
        """Returns the logs on which the two agree, one for each sentence."""
        grammar, options = read_grammar(path), ALL_OPTION_SETS[option_set]
        driver = driver_for(options)
        sentences = sample(grammar, SENTENCES, seed=f"{path.stem} {option_set}")

        def logs_of(name, generator, options, flags):
            folder = tmp_path / name
            folder.mkdir()
            driver.generate(generator, grammar, options, folder)
            return replay(driver.build(folder, flags), grammar, sentences, folder)

        bisons = logs_of("bison", BISON, options.for_bison(), PLAIN)
        assert_not_trivial(bisons, grammar, options)
        ours = logs_of("anoa", anoa_as_bison, options, flags)
        pinned = DIE_TOGETHER.get((path.stem, option_set), {})
        for number, (sentence, our_log, bisons_log) in enumerate(
                zip(sentences, ours, bisons, strict=True)):
            if number in pinned:
                assert_reported_from_another_stack(our_log, bisons_log, pinned[number])
            else:
                assert_same_lines(comparable(our_log), comparable(bisons_log),
                                  f"in {tmp_path}, the log of `{sentence}`")
        return bisons

    return compare_parsers


def comparable(log):
    """After an ambiguity the same symbols are destroyed, in an order that may differ."""
    before, message, after = log.partition("syntax is ambiguous")
    lines = after.split("\n")
    destroyed = iter(sorted(line for line in lines if line.startswith("destroy")))
    return before + message + "\n".join(next(destroyed) if line.startswith("destroy") else line
                                        for line in lines)


def assert_reported_from_another_stack(ours, bisons, bad_token):
    """All stacks die on one token, and the actions of another are replayed before the message."""
    def up_to_the_bad_token(log):
        return log.partition("message")[0].rpartition("scan")[0]

    assert comparable(ours) != comparable(bisons), "this sentence need not be pinned any more"
    assert up_to_the_bad_token(ours) == up_to_the_bad_token(bisons)
    assert ours.partition("message")[2].startswith(f" syntax error, unexpected {bad_token},")
    assert ours.splitlines()[-1] == bisons.splitlines()[-1] == "result 1"


def count(logs, *events):
    return sum(all(event in log for event in events) for log in logs)


def assert_not_trivial(logs, grammar, options):
    recovery, rejection = ("message", "recovering 1", "result 0"), ("message", "result 1")
    wanted = [("reduce", "result 0"), recovery if grammar.recovers else rejection]
    if options.destructors:
        wanted.append(("destroy",))
    if options.max_depth:
        wanted.append(("memory exhausted", "result 2"))
    if options.trace:
        wanted.append(("Entering state",))
    if options.user_locations:
        wanted.append(("locate",))
    for events in wanted:
        assert count(logs, *events) >= 3, f"too few sentences lead to {events}"


@pytest.mark.parametrize("option_set", [*OPTION_SETS, *CXX_OPTION_SETS, "glr"])
@pytest.mark.one_in(3)
def test_recovery_and_precedence(compare, option_set):
    logs = compare(corpus.GRAMMARS / "statements.y", option_set)
    assert count(logs, "message", "result 1"), "recovery never fails"


@pytest.mark.parametrize("option_set", OPTION_SETS)
def test_control_macros(compare, option_set):
    logs = compare(corpus.GRAMMARS / "control.y", option_set)
    for macro in ("YYACCEPT", "YYABORT", "YYNOMEM", "YYERROR", "YYBACKUP", "yyerrok", "yyclearin"):
        assert count(logs, macro), f"no sentence reaches {macro}"


@pytest.mark.parametrize(("grammar", "option_set"), [
    *(("control.y", name) for name in ("yacc", "pure-trace", "push-impure", "overflow")),
    ("statements.y", "cxx"), ("glr/declarations.y", "glr-pure")])
@pytest.mark.one_in(2)
def test_optimized_parser(compare, grammar, option_set):
    compare(corpus.GRAMMARS / grammar, option_set, OPTIMIZED)


@pytest.mark.parametrize(("size", "option_set", "flags", "mark"), [
    (450, "pure-verbose", OPTIMIZED, "YYLR_PAIR"), (2500, "yacc", PLAIN, "yygoto_0:")],
    ids=["overlapping-rows", "shared-goto"])
def test_what_only_a_large_parser_has(compare, size, option_set, flags, mark, tmp_path):
    (tmp_path / "sql.y").write_text(big_grammar("sql", size))
    compare(tmp_path / "sql.y", option_set, flags)
    assert mark in (tmp_path / "anoa/parser.c").read_text()


@pytest.mark.parametrize("option_set", GLR_OPTION_SETS)
@pytest.mark.one_in(2)
def test_split_stacks(compare, option_set):
    logs = compare(corpus.GRAMMARS / "glr/declarations.y", option_set)
    assert count(logs, "merge" if GLR_OPTION_SETS[option_set].merges else "ambiguous") >= 3


@pytest.mark.parametrize("option_set", ["glr", "glr-variants"])
@pytest.mark.parametrize("grammar", corpus.or_skipped(
    [SHARED / "grammars/age.y", SHARED / "grammars/lfortran.y"]), ids=corpus.stem)
@pytest.mark.one_in(2)
def test_real_glr_grammar(compare, grammar, option_set):
    if (grammar.stem, option_set) == ("lfortran", "glr-variants") and not corpus.EXHAUSTIVE:
        pytest.skip("g++ takes half a minute for it: set ANOA_EXHAUSTIVE=1")
    compare(grammar, option_set)


@pytest.mark.parametrize("grammar", corpus.shared("nix"), ids=corpus.stem)
def test_real_grammar_in_cxx(compare, grammar, request):
    if reason := DIFFER_IN_CXX.get(grammar.stem):
        request.applymarker(pytest.mark.xfail(reason=reason))
    compare(grammar, "cxx-variants")


@pytest.mark.parametrize("option_set", ["yacc", "pure-verbose", "detailed-lac"])
def test_several_start_symbols(compare, option_set):
    compare(corpus.GRAMMARS / "starts.y", option_set)


@pytest.mark.parametrize("option_set", ["pure-verbose", "ielr-lac"])
@pytest.mark.parametrize("grammar", corpus.TEXTBOOK, ids=corpus.stem)
@pytest.mark.one_in(3)
def test_textbook_grammar(compare, grammar, option_set):
    compare(grammar, option_set)


@pytest.mark.parametrize("option_set", ["yacc", "pure-verbose", "push-custom-lac"]
                         if corpus.EXHAUSTIVE else ["pure-verbose"])
@pytest.mark.parametrize("grammar", corpus.shared("bash", "gawk-3.1.0", "php-8.6.7", "swig",
                                                  "postgres-18.4"), ids=corpus.stem)
@pytest.mark.one_in(3)
def test_real_grammar(compare, grammar, option_set):
    compare(grammar, option_set, PLAIN)
