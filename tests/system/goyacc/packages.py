"""Grammars as packages of one Go module, so that one build serves them all."""

from pathlib import Path

from goyacc import run_package

LEXER = Path(__file__).with_name("lexer.go.in").read_text()


def new_package(module: Path, name: str, prefix: str = "yy") -> Path:
    """A folder for a package p, which has a lexer, `say` and `parse`, and still needs `Run`."""
    folder = module / name
    folder.mkdir(parents=True)
    (folder / "lexer.go").write_text(LEXER.replace("yy", prefix))
    return folder


def run_packages(module: Path) -> dict[str, str]:
    """What the `Run` of each package prints."""
    names = sorted(path.name for path in module.iterdir())
    (module / "go.mod").write_text("module cases\n\ngo 1.17\n")
    (module / "main.go").write_text("".join([
        'package main\n\nimport "fmt"\n', *(f'import {name} "cases/{name}"\n' for name in names),
        "\nfunc main() {\n", *(f'\t{name}.Run()\n\tfmt.Print("\\f")\n' for name in names), "}\n"]))
    return dict(zip(names, run_package(module).split("\f")[:-1], strict=True))
