"""The manual's transcripts are real, and its links lead somewhere.

Each page runs in an empty folder beside `examples`. A block that follows a line ending in
"`NAME`:" is written to the file NAME. In a `console` block, each "$ " line is run and must print
the lines after it. ANOA_UPDATE_MANUAL=1 rewrites those lines instead. A command must exit with 0,
unless the transcript goes on to show another status with `echo $?`.
"""

import os
import re

import pytest

import corpus
from devkit.places import ANOA, ROOT
from devkit.process import run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"(?:`([\w.-]+)`:\n\n)?^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
STEP = re.compile(r"^\$ (?P<command>.*)\n(?:(?!\$ ).*\n)*"
                  r"(?P<echo>\$ echo \$\?\n(?P<status>\d+)\n)?", re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if "```console" in page.read_text()],
                         ids=corpus.stem)
def test_transcripts(page, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")

    def replayed_step(step):
        output = run("env", f"PATH={ANOA.parent}:/usr/bin:/bin", "bash", "-o", "pipefail", "-c",
                     step["command"], cwd=tmp_path, status=int(step["status"] or 0))
        return f"$ {step['command']}\n{output}{step['echo'] or ''}"

    def replayed(block):
        name, language, text = block.groups()
        if language != "console":
            if name:
                (tmp_path / name).write_text(text)
            return block[0]
        return block[0].replace(text, "".join(map(replayed_step, STEP.finditer(text))))

    truth = BLOCK.sub(replayed, page.read_text())
    if os.environ.get("ANOA_UPDATE_MANUAL") == "1":
        page.write_text(truth)
    assert page.read_text() == truth


@pytest.mark.parametrize("page", PAGES, ids=corpus.stem)
def test_links(page):
    text = BLOCK.sub("", page.read_text())
    for path, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    listed = set(re.findall(r"\]\(docs/([\w-]+\.md)\)", readme.partition("\n## Manual\n")[2]))
    assert listed == {page.name for page in ROOT.glob("docs/*.md")}
