"""The manual's transcripts are real, and its links lead somewhere.

Each page runs in an empty folder beside `examples`. A block that follows a line ending in
"`NAME`:" is written to the file NAME. In a `console` block, each "$ " line is run and must print
the lines after it. ANOA_UPDATE_MANUAL=1 rewrites those lines instead.
"""

import os
import re

import pytest

import corpus
from devkit.places import ANOA, ROOT
from devkit.process import run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"(?:`([\w.-]+)`:\n\n)?^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if "```console" in page.read_text()],
                         ids=corpus.stem)
def test_transcripts(page, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")

    def replayed(block):
        name, language, text = block.groups()
        if language != "console":
            if name:
                (tmp_path / name).write_text(text)
            return block[0]
        transcript = "".join(
            f"$ {command}\n" + run("env", f"PATH={ANOA.parent}:/usr/bin:/bin", "sh", "-c",
                                   f"{command}; true", cwd=tmp_path)
            for command in re.findall(r"^\$ (.*)", text, re.MULTILINE))
        return block[0].replace(text, transcript)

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
