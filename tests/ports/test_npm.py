"""The npm package, installed into an empty folder."""

import json

import pytest

import port
from conformance.text import TSC
from devkit.places import ROOT
from devkit.process import run

pytestmark = port.only("wasm")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    run("npm", "install", "--offline", "--prefix", folder, *port.BUILD.glob("anoa-*.tgz"))
    return folder


def test_the_command_makes_a_parser_that_runs(project):
    anoa = project / "node_modules/.bin/anoa"
    run(anoa, "-o", "calc.mts", ROOT / "examples/typescript/calc.y", cwd=project)
    run(*TSC.split(), "calc.mts", cwd=project)
    assert run("node", "calc.mjs", "1 + 2 * 3", cwd=project) == "7\n"
    assert "needs a native build" in run(anoa, "lsp", status=2)


def test_the_typed_interface(project):
    (project / "use.mts").write_text(
        r"""import {check, run} from "anoa";
const text = "\ufeff%token NUMBER\r\n%%\r\ns: /* 😀 */ NUMBR;";
const [{from, to, insert}] = (await check(text))[0].fixes[0].edits;
const made = await run(["-Lrust", "g.y"], {"g.y": text.slice(0, from) + insert + text.slice(to)});
const [bad, piped] = [await run(["none.y"]), await run(["format", "-"], {"-": "%%\ns:;"})];
console.log(JSON.stringify([text.slice(from, to), made.status, Object.keys(made.files), bad.status,
                            bad.errors.includes("none.y"), piped.output]));"""
    )
    run(*TSC.replace("--module es2022", "--module node16").split(), "use.mts", cwd=project)
    assert json.loads(run("node", "use.mjs", cwd=project)) == [
        "NUMBR",
        0,
        ["g.rs"],
        1,
        True,
        "%%\ns:;\n",
    ]
