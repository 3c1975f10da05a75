"""Whether two generators' scanners cut a text into the same matches of the same rules."""

import random
import re
from pathlib import Path

from devkit.process import CommandFailed, run
from devkit.scanner import rules_alone

HERE = Path(__file__).parent
CONDITIONS = re.compile(r"(?m)^%[sxSX]\w*[ \t]+(.*)")
SAMPLE_BYTES = 60_000


def in_matching(flex: Path, generator: Path, scanner: Path, folder: Path) -> list[str]:
    text = scanner.read_text("latin-1")
    conditions = {"INITIAL", *" ".join(CONDITIONS.findall(text.partition("\n%%")[0])).split()}
    traces = []
    for name, program in (("flex", flex), ("other", generator)):
        work = folder / name
        work.mkdir(parents=True)
        (work / "flex").symlink_to(program)
        (work / "sample").write_text(_sample(text), "latin-1")
        try:
            (work / "scanner.c").write_text(rules_alone([work / "flex"], scanner, work), "latin-1")
            run("gcc", "-w", "-I.", "-o", "matches", HERE / "matches.c", cwd=work)
            traces.append(run("./matches", str(len(conditions)), cwd=work).splitlines())
        except CommandFailed as failure:
            return [f"the rules alone fail with {name}: {str(failure)[-300:]}"]
    return [f"condition, offset, rule and length: flex {theirs}, other {ours}"
            for theirs, ours in zip(*traces) if theirs != ours][:1]


def _sample(text: str) -> str:
    """The file spells out its own keywords and operators. They also come in a random order."""
    words = re.findall(r"\w+|[^\w\s\"]{1,3}", text) or ["a"]
    chance = random.Random(1)
    mixed = "".join(chance.choice(words) + chance.choice(["", "", " ", " ", "\n", '"'])
                    for _ in range(4000))
    return mixed + text[:SAMPLE_BYTES]
