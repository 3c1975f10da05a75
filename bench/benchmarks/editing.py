"""How quickly the language server answers on PostgreSQL's grammar, and whether it grows."""

import re
import statistics
import time
from pathlib import Path

from benchmarks.benchmark import Settings
from benchmarks.inputs import postgresql_grammar
from benchmarks.report import Target, highest, milliseconds, print_heading, print_row
from devkit.editor import FEATURES, Editor

URI = "untitled:gram.y"
EDITS = 1000
MEASURED = 15


def measure(_settings: Settings) -> list[Target]:
    """The language server on PostgreSQL's grammar. Each request is the first after an edit."""
    text = postgresql_grammar().read_text()
    place = text.index("a_expr", text.index("\na_expr") + 9) + 1
    editor = Editor().start()
    editor.open(URI, text)
    editor.diagnostics(URI)
    seconds = {}
    for feature in FEATURES:
        params, runs = editor.about(URI, place), []
        for _ in range(MEASURED):
            editor.replace(URI, 0, 0, "")
            editor.diagnostics(URI)
            start = time.perf_counter()
            editor.send_request(feature, params)
            response = editor.next_content()
            runs.append(time.perf_counter() - start)
            assert b'"result"' in response
        seconds[feature.partition("/")[2]] = statistics.median(runs)
    waits, sizes = [], []
    for number in range(EDITS):
        editor.replace(URI, place - 1, place - 1 + number % 2, " " * (1 - number % 2))
        start = time.perf_counter()
        editor.request("textDocument/hover", params)
        if number % 10 < 2:  # The others are typed while the server is busy.
            editor.diagnostics(URI)
            waits.append(time.perf_counter() - start)
        sizes.append(_resident_bytes(editor.process.pid))
    editor.end()
    print_heading(["Request"], ["Median"])
    for name, median in {"diagnostics": statistics.median(waits), **seconds}.items():
        print_row(name, milliseconds(median))
    print(f"\nMemory: {max(sizes[:200]) >> 20} MB at most in the first 200 edits, "
          f"{max(sizes[-200:]) >> 20} MB in the last 200.")
    return [Target("Diagnostics after an edit", statistics.median(waits), "at most", 0.2,
                   milliseconds),
            *highest("A request after an edit", seconds, 0.02, milliseconds),
            Target("Memory at the end vs the start", max(sizes[-200:]) / max(sizes[:200]),
                   "at most", 1.05)]


def _resident_bytes(process: int) -> int:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[0]) << 10
