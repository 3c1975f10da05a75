"""The extension for VS Code."""

from devkit.places import ROOT
from devkit.process import run


def test_colours():
    assert "fail 0" in run("npm", "test", cwd=ROOT / "editors/vscode")
