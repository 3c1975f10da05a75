"""anoa selftest: its options and its summary."""

import re
import signal
import subprocess
import time
from collections import Counter
from pathlib import Path

import pytest

from devkit.places import ANOA
from devkit.process import run

COMPARED = "compared with canonical LR(1)"


@pytest.fixture(autouse=True)
def failures_stay_out_of_the_tree(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def tally_in(summary):
    assert summary.endswith("No failure.\n")
    lines = re.findall(r"^  (.+?) +(\d+) +[\d.]+%$", summary, re.MULTILINE)
    return Counter({"all": int(summary.split()[0]), **{what: int(count) for what, count in lines}})


def tally(*options):
    return tally_in(run(ANOA, "selftest", "--jobs=1", *options, timeout=60))


def test_every_grammar_is_compared_or_skipped():
    counts = tally("--grammars=200")
    assert counts["all"] == 200
    assert counts[COMPARED] + counts["skipped: no sentence, or too many states"] == 200
    assert counts["split by IELR"] > 0


def test_shards_add_up_to_the_whole():
    shards = [tally("--grammars=200", f"--shard={number}/3") for number in (1, 2, 3)]
    assert [shard["all"] for shard in shards] == [67, 67, 66]
    assert sum(shards, Counter()) == tally("--grammars=200")


def test_seeds_count_up():
    first, second = (tally("--grammars=100", f"--seed={seed}") for seed in (500, 600))
    assert first != second
    assert first + second == tally("--grammars=200", "--seed=500")


@pytest.mark.parametrize("jobs", [2, 7])
def test_the_tally_does_not_depend_on_jobs(jobs):
    assert tally("--grammars=200", f"--jobs={jobs}") == tally("--grammars=200")


def test_the_tables_alone_get_the_same_checks():
    whole, part = (run(ANOA, "selftest", "--grammars=200", *options)
                   for options in ([], ["--tables-only"]))
    assert tally_in(part) == tally_in(whole)
    assert "naive" in whole and "naive" not in part


def test_duration_ends_the_run():
    """That many grammars would take days."""
    assert 0 < tally("--duration=1s", "--grammars=1000M")[COMPARED] < 10 ** 8


def test_the_first_limit_reached_ends_the_run():
    assert tally("--duration=1h", "--grammars=5")["all"] == 5


def test_a_clean_run_saves_nothing(tmp_path):
    tally("--grammars=20", "--failure-dir=failures")
    assert list(tmp_path.iterdir()) == []


def test_an_interrupt_still_gives_the_summary():
    with subprocess.Popen([ANOA, "selftest", "--duration=60s", "--jobs=1"],
                          stdout=subprocess.PIPE, text=True) as process:
        try:
            # It is ready for the signal once it has started a worker.
            threads = Path(f"/proc/{process.pid}/task")
            while process.poll() is None and len(list(threads.iterdir())) < 2:
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
            summary, _ = process.communicate(timeout=20)
        finally:
            process.kill()
    assert process.returncode == 0
    assert COMPARED in tally_in(summary)


@pytest.mark.parametrize("argument, named", [
    ("--jobs=0", "--jobs"), ("--jobs=99999", "--jobs"), ("--grammars=many", "--grammars"),
    ("--seed=-1", "--seed"), ("--duration=soon", "--duration"), ("--shard=0/2", "--shard"),
    ("--shard=3/2", "--shard"), ("--shard=1", "--shard"), ("--shard=1/0", "--shard"),
    ("--nonsense", "--nonsense"), ("g.y", "g.y")])
def test_bad_usage_exits_2(argument, named):
    assert named in run(ANOA, "selftest", argument, status=2)
