"""Python parsers against PLY's."""

import gc
import re
import runpy
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from benchmarks.benchmark import Settings
from benchmarks.race import notation
from benchmarks.race.workloads import WORKLOADS
from benchmarks.report import Target, lowest, print_heading, print_row, times
from benchmarks.timing import Cost, in_turn, speedups
from devkit.grammar import Action, Grammar, Rule
from devkit.places import ANOA
from devkit.process import CommandFailed, run
from devkit.reader import read_grammar

Tokens = list[tuple[str, int]]
Parse = Callable[[], object]


def measure(settings: Settings) -> list[Target]:
    """The same grammar and actions through anoa and PLY, on tokens made beforehand."""
    speeds = {}
    print_heading(["Workload"], ["Tokens", "anoa, a token", "PLY, a token", "Speed vs PLY"])
    for name in settings.chosen("workload", ["json", "expressions"]):
        original = read_grammar(WORKLOADS[name].grammar())
        grammar = notation.with_checksums(original, locations=False)
        names = {old.name: new.name for old, new in zip(original.terminals, grammar.terminals)}
        sentence, = islice(WORKLOADS[name].sentences(), 1)
        tokens = [(names[token], at) for at, token in enumerate(sentence)]
        grammar = replace(grammar, starts=tuple(grammar.rules[0].symbols),
                          rules=tuple(map(_in_python, grammar.rules[1:])))
        with TemporaryDirectory() as folder:
            parsers = {"anoa": _ours(grammar, tokens, Path(folder)),
                       "PLY": _plys(grammar, tokens, Path(folder))}
        if parsers["anoa"]() != parsers["PLY"]():
            raise CommandFailed(f"the checksums of {name} differ")
        costs = in_turn({who: partial(_time, parse) for who, parse in parsers.items()},
                        settings.rounds)
        speeds[name] = speedups(costs)["PLY"]
        print_row(name, f"{len(tokens):,}", *(f"{cost.seconds / len(tokens) * 1e9:.0f} ns"
                                              for cost in costs.values()), times(speeds[name]))
    return lowest("Python: speed vs PLY", speeds, "at least", 1.5)


def _time(parse: Parse) -> Cost:
    gc.collect()
    start = time.perf_counter()
    parse()
    return Cost(time.perf_counter() - start)


def _in_python(rule: Rule) -> Rule:
    return replace(rule, action=rule.action and Action(
        re.sub(r"= (.*);", r"= (\1) & 0xFFFFFF", rule.action.code)))


def _ours(grammar: Grammar, tokens: Tokens, folder: Path) -> Parse:
    (folder / "ours.y").write_text(str(grammar))
    run(ANOA, "-Wnone", "-Lpython", "ours.y", cwd=folder)
    module: dict[str, Callable[[Tokens], object]] = {}
    exec((folder / "ours.py").read_text(), module)
    return partial(module["parse"], tokens)


def _plys(grammar: Grammar, tokens: Tokens, folder: Path) -> Parse:
    def function(number: int, rule: Rule) -> str:
        code = rule.action.code if rule.action else "$$ = $1"
        code = re.sub(r"\$(\d+)", r"p[\1]", code.replace("$$", "p[0]"))
        prec = rule.prec and f"%prec {rule.prec}"
        return f'def p_{number}(p):\n    "{rule.lhs} : {" ".join(rule.symbols)} {prec}"\n    {code}'

    (folder / "theirs.py").write_text("\n".join([
        "from ply import yacc", f"tokens = {[token.name for token in grammar.terminals]}",
        f"precedence = {[(level.directive[1:], *level.terminals) for level in grammar.levels]}",
        *(function(*pair) for pair in enumerate(grammar.rules)),
        f"parser = yacc.yacc(start={grammar.starts[0]!r}, debug=False, write_tables=False,",
        "                   errorlog=yacc.NullLogger())"]))
    parser = runpy.run_path(str(folder / "theirs.py"))["parser"]
    objects = [SimpleNamespace(type=kind, value=value) for kind, value in tokens]
    return lambda: parser.parse(lexer=SimpleNamespace(token=partial(next, iter(objects), None)))
