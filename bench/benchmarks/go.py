"""Go parsers against goyacc's."""

from array import array
from dataclasses import replace
from functools import partial
from itertools import compress
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.race import notation
from benchmarks.race.heat import Heat
from benchmarks.report import Target, milliseconds, plain, print_heading, print_row, times
from benchmarks.timing import in_turn, process_cost, speedups
from devkit.grammar import Grammar
from devkit.places import ANOA, SHARED
from devkit.process import run
from devkit.reader import read_grammar

GENERATORS = {"anoa": ANOA.parent / "libexec/anoa/goyacc", "goyacc": Path("/usr/bin/goyacc")}


def measure(settings: Settings) -> list[Target]:
    """TiDB's grammar through goyacc and anoa: generating, and parsing random sentences."""
    grammar = notation.with_checksums(read_grammar(SHARED / "grammars/tidb.y"), locations=False)
    targets = []
    print_heading(["Measure"], ["anoa", "goyacc", "Speed vs goyacc"])
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "parser.y").write_text(_for_goyacc(grammar))
        for what, flag in {"Generating": "-v=", "Generating with y.output": "-v=y.output"}.items():
            costs = in_turn({name: partial(process_cost, generator, flag, f"-o={name}.go",
                                           "parser.y", cwd=folder)
                             for name, generator in GENERATORS.items()}, settings.rounds)
            print_row(what, *(milliseconds(cost.seconds) for cost in costs.values()),
                      times(speedups(costs)["goyacc"]))
            targets.append(Target(f"{what}: speed vs goyacc", speedups(costs)["goyacc"],
                                  "at least", 20))
        for name in GENERATORS:
            run("go", "build", f"{name}.go", cwd=folder)
        heat = Heat(_tokens(grammar, folder))
        costs = in_turn({name: heat.entry(folder / name) for name in GENERATORS}, settings.rounds)
        allocations = [1000 * int(run(folder / name, "time", folder / "tokens").split()[3])
                       / heat.token_count for name in GENERATORS]
    speed = speedups(costs)["goyacc"]
    print_row("Parsing, a token", *(f"{cost.seconds / heat.token_count * 1e9:.1f} ns"
                                    for cost in costs.values()), times(speed))
    print_row("Allocations for 1,000 tokens", *map(plain, allocations), "")
    return [*targets, Target("Parsing: speed vs goyacc", speed, "at least", 1.5),
            Target("Allocations for 1,000 tokens", allocations[0], "at most", 1, plain)]


def _for_goyacc(grammar: Grammar) -> str:
    tokens = [token.name for token in grammar.terminals]
    nonterminals = dict.fromkeys(rule.lhs for rule in grammar.rules)
    imports = ["encoding/binary", "fmt", "os", "runtime", "time"]
    return "\n".join([
        "%{", "package main", *(f'import "{name}"' for name in imports), "%}",
        "%union {", "value uint64", "}", f"%token <value> {' '.join(tokens)}",
        f"%type <value> {' '.join(nonterminals)}", str(replace(grammar, terminals=())), "%%",
        f"var codes = []int32{{0, {', '.join(tokens)}}}",
        (notation.HERE / "main.go.in").read_text()])


def _tokens(grammar: Grammar, folder: Path) -> Path:
    """Of the random sentences, those that precedence lets goyacc's parser accept."""
    (folder / "bare.y").write_text(str(grammar))
    lines = run(ANOA, "sentences", "-Wnone", "--count=30000", "--size=60", "bare.y", cwd=folder)
    sentences = [array("i", [*(int(word[1:]) for word in line.split()), 0]).tobytes()
                 for line in lines.splitlines() if "error" not in line]
    path = folder / "tokens"
    path.write_bytes(b"".join(sentences))
    verdicts = map(int, run(folder / "goyacc", "verdicts", path).split())
    path.write_bytes(b"".join(compress(sentences, verdicts)))
    return path
