"""How well and how fast `parse.repair` mends real text, and what it costs on valid input."""

from dataclasses import replace
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.mending import texts
from benchmarks.race.entrants import Configuration, build
from benchmarks.race.heat import Heat
from benchmarks.race.workloads import prepare
from benchmarks.report import (Target, highest, milliseconds, print_heading, print_row, times)
from benchmarks.text import entrants, race
from benchmarks.text.languages import LANGUAGES
from benchmarks.timing import in_turn
from devkit.grammar import Action
from devkit.places import ANOA
from devkit.process import CommandFailed, run

DAMAGES = 2000


def percent(share: float) -> str:
    return f"{share:.1%}"


def measure(settings: Settings) -> list[Target]:
    """Repair in C, on real text with one token deleted, doubled or replaced."""
    targets = []
    print_heading(["Language"], ["Repaired", "One message", "With panic mode", "With error rules",
                                 "Restored", "Median time"])
    for name in settings.chosen("workload", ["sql", "php", "python", "json"]):
        with TemporaryDirectory() as folder:
            repaired, once, restored, seconds, panic, rules = zip(*_damage(name, Path(folder)))
        print_row(name, *(percent(mean(row)) for row in (repaired, once, panic, rules, restored)),
                  milliseconds(median(seconds)))
        targets += [Target(f"{name}: repaired", mean(repaired), "at least", 0.98, percent),
                    Target(f"{name}: one message", mean(once), "at least", 0.9, percent),
                    Target(f"{name}: time to repair", median(seconds), "at most", 1e-3,
                           milliseconds)]
    return targets + _cost_on_valid_input(settings)


def _damage(name: str, folder: Path) -> list[list[float]]:
    if name in texts.GRAMMARS:
        source, flags = texts.GRAMMARS[name].read_text(), ["-DREADS_TEXT"]
        sentences = texts.save(dict.fromkeys(texts.statements(name)), folder / "texts")
    else:
        grammar, sentences = prepare(name)
        grammar = replace(grammar, rules=tuple(
            replace(rule, action=None, rhs=tuple(
                Action("") if isinstance(part, Action) else part for part in rule.rhs))
            for rule in grammar.rules))
        codes = ", ".join(token.name for token in grammar.terminals)
        flags = []
        source = (f"%code {{\n#define yylex() 0\n#define yyerror(message)\n}}\n{grammar}\n%%\n"
                  f"const int token_codes[] = {{0, {codes}}};\n")
    (folder / "parser.y").write_text(source)
    run(ANOA, "-Wnone", "-Dapi.tree", "-Dparse.repair", "-o", "parser.c", "parser.y", cwd=folder)
    run("gcc", "-O2", "-D_GNU_SOURCE", "-I.", *flags, "-o", "damage",
        Path(__file__).with_name("damage.c"), cwd=folder)
    lines = run("./damage", sentences, str(DAMAGES), cwd=folder).splitlines()
    if len(lines) < DAMAGES:
        raise CommandFailed(f"{name} has only {len(lines)} sentences to damage")
    return [[float(word) for word in line.split()] for line in lines]


def _cost_on_valid_input(settings: Settings) -> list[Target]:
    print()
    print_heading(["Valid input", "From"], ["Time with repair"])
    ratios: dict[str, dict[str, float]] = {"text": {}, "tokens": {}}
    for name in settings.chosen("workload", LANGUAGES):
        with TemporaryDirectory() as folder:
            text = Path(folder) / "text"
            text.write_bytes(entrants.text_of(LANGUAGES[name], 16_000_000, Path(folder)))
            costs = race(entrants.with_and_without_repair(LANGUAGES[name], Path(folder)), text,
                         settings.rounds)
        ratios["text"][name] = costs["repair"].seconds / costs["anoa"].seconds
        print_row(name, "text", times(ratios["text"][name]))
    for name in settings.chosen("workload", ["sql", "php"]):
        grammar, tokens = prepare(name)
        heat = Heat(tokens)
        costs = in_turn({kind: heat.entry(build("anoa", grammar, Configuration(name, kind=kind)))
                         for kind in ("lr", "repair")}, settings.rounds)
        ratios["tokens"][name] = costs["repair"].seconds / costs["lr"].seconds
        print_row(name, "tokens", times(ratios["tokens"][name]))
    return [target for source, of_source in ratios.items()
            for target in highest(f"Time on valid input, from {source}", of_source, 1.15)]
