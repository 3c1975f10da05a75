"""How fast conflicts are explained, and whether each ambiguity that Bison proves is proved."""

import json
import re
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.report import Target, highest, plain, print_heading, print_row, times
from benchmarks.timing import process_cost
from devkit.big_grammar import big_grammar
from devkit.places import ANOA, BISON, shared_grammars
from devkit.process import run
from devkit.reader import read_grammar

PATIENCE = 30
Claim = tuple[str, frozenset[str]]  # A token, and the numbers of the rules that it could reduce by.


def measure(settings: Settings) -> list[Target]:
    """All conflicts of each LALR(1) table, against Bison's -Wcounterexamples."""
    grammars = {path.stem: str(read_grammar(path).with_plain_names()) for path in shared_grammars()
                if settings.chosen("grammar", [path.stem])}
    grammars["ambiguous-30"] = big_grammar("ambiguous", 30)
    seconds, missed = {}, {}
    print_heading(["Grammar"], ["Cells", "Groups", "anoa", "Bison", "Speed vs Bison",
                                "Bison's proofs", "Not matched"])
    for name in settings.chosen("grammar", grammars):
        with TemporaryDirectory() as temporary:
            folder = Path(temporary)
            (folder / "g.y").write_text(grammars[name])
            if "conflict" not in run(ANOA, "-Dlr.type=lalr", "-Wnone,conflicts-sr,conflicts-rr",
                                     "-v", "g.y", cwd=folder):
                continue
            command = (ANOA, "explain", "-Wnone", "-Dlr.type=lalr", "--json", "g.y")
            seconds[name] = process_cost(*command, cwd=folder, status=1).seconds
            groups = json.loads(run(*command, cwd=folder, status=1))["conflicts"]
            cells = [(cell["state"], cell["token"], group["verdict"])
                     for group in groups for cell in group["cells"]]
            ours = _our_claims(cells, (folder / "g.output").read_text())
            bisons_seconds, theirs = _bisons_claims(folder)
        missed[name] = float(sum(not any(token == other and rules <= more for other, more in ours)
                                 for token, rules in theirs))
        over = "over " * (bisons_seconds >= PATIENCE)
        print_row(name, str(len({cell[:2] for cell in cells})), str(len(groups)),
                  f"{seconds[name]:.2f} s", f"{over}{bisons_seconds:.1f} s",
                  over + times(bisons_seconds / seconds[name]), str(len(theirs)),
                  plain(missed[name]))
    return [*highest("Explaining: seconds", seconds, 5, plain),
            *highest("Ambiguities that only Bison proves", missed, 0, plain)]


def _our_claims(cells: list[tuple[int, str, str]], report: str) -> set[Claim]:
    states = re.split(r"^State \d+$", report, flags=re.MULTILINE)[1:]

    def rules(state: int, token: str) -> frozenset[str]:
        return frozenset(re.findall(rf"^ +{re.escape(token)} +\[?reduce using rule (\d+)",
                                    states[state], re.MULTILINE))

    return {(token, rules(state, token)) for state, token, verdict in cells
            if verdict == "ambiguous"}


def _bisons_claims(folder: Path) -> tuple[float, set[Claim]]:
    """Its time, and the ambiguities that it has proved by then."""
    start = time.monotonic()
    output = subprocess.run(["env", "LC_ALL=C.UTF-8", "timeout", str(PATIENCE), BISON, "-Wnone",
                             "-Wcounterexamples", "-fsyntax-only", "g.y"], cwd=folder,
                            capture_output=True, encoding="utf-8", errors="replace").stderr
    seconds = time.monotonic() - start
    reports = re.findall(r"conflict on tokens? (.*) \[.*\n((?: .*\n)*)", output)
    completed_rule = re.compile(r"↳ (\d+): [^↳\n]*• *(?=↳|$)", re.MULTILINE)
    return seconds, {(token, frozenset(completed_rule.findall(text)))
                     for tokens, text in reports if "  Example:" in text
                     for token in tokens.split(", ")[:1]}
