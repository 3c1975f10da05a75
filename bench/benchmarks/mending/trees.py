"""From text to a tree in C, against tree-sitter and ANTLR."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.cache import cached
from benchmarks.mending import texts
from benchmarks.report import Target, plain, print_heading, print_row, times
from benchmarks.timing import Cost, in_turn
from devkit.places import ANOA
from devkit.process import run

HERE = Path(__file__).parent
# The last releases for Debian 12's tree-sitter library.
PACKAGES = {"json": "tree-sitter-json@0.20.2", "python": "tree-sitter-python@0.20.4"}
WANTED = {"tree-sitter": 10, "ANTLR": 20}


def measure(settings: Settings) -> list[Target]:
    """Real JSON and Python files to trees, each of which is built and freed."""
    targets = []
    print_heading(["Text"], ["Files", "anoa, MB/s", "Bytes a node", "Speed vs"])
    for name in settings.chosen("workload", PACKAGES):
        with TemporaryDirectory() as temporary:
            folder = Path(temporary)
            text = texts.save(texts.files(name), folder / "texts")
            programs = {"anoa": _ours(name, folder), "tree-sitter": _tree_sitter(name)}
            if name == "json":
                programs["ANTLR"] = _antlr()
            costs = in_turn({peer: partial(_cost, program, text)
                             for peer, program in programs.items()}, settings.rounds)
            _, files, node_bytes = run(programs["anoa"], text).split()
            seconds = costs.pop("anoa").seconds
            print_row(name, files, plain(text.stat().st_size / seconds / 1e6), node_bytes,
                      ", ".join(
                f"{peer} {times(cost.seconds / seconds)}" for peer, cost in costs.items()))
        targets += [Target(f"{name}: speed vs {peer}", cost.seconds / seconds, "at least",
                           WANTED[peer]) for peer, cost in costs.items()]
        targets.append(Target(f"{name}: bytes a node", float(node_bytes), "at most", 32, plain))
    return targets


def _cost(program: Path, text: Path) -> Cost:
    return Cost(float(run(program, text).split()[0]))


def _ours(name: str, folder: Path) -> Path:
    run(ANOA, "-Dapi.tree", "-Dparse.repair", "-o", "parser.c", texts.GRAMMARS[name], cwd=folder)
    run("gcc", "-O2", "-DANOA", "-I.", "-o", "ours", HERE / "trees.c", cwd=folder)
    return folder / "ours"


def _tree_sitter(name: str) -> Path:
    def make(folder: Path) -> None:
        run("tar", "xf", run("npm", "pack", "--silent", PACKAGES[name], cwd=folder).strip(),
            cwd=folder)
        run("gcc", "-O2", f"-DLANGUAGE=tree_sitter_{name}", "-Ipackage/src", "-o", "theirs",
            HERE / "trees.c", *folder.glob("package/src/*.c"), "-l:libtree-sitter.a", cwd=folder)

    return cached(f"tree-sitter/{name}", [PACKAGES[name], HERE / "trees.c"], make) / "theirs"


def _antlr() -> Path:
    def make(folder: Path) -> None:
        run("antlr4", "-Dlanguage=Cpp", "-no-listener", "-o", folder, HERE / "Json.g4")
        run("gcc", "-O2", "-c", HERE / "trees.c", cwd=folder)
        run("g++", "-O2", "-w", "-I.", "-I/usr/include/antlr4-runtime", "-o", "theirs", "trees.o",
            HERE / "antlr.cpp", *folder.glob("*.cpp"), "-lantlr4-runtime", cwd=folder)

    return cached("antlr", [HERE / name for name in ("Json.g4", "antlr.cpp", "trees.c")],
                  make) / "theirs"
