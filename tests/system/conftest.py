import os

import pytest

import corpus
import sampling
from devkit import places


def pytest_collection_modifyitems(config, items):
    if not (corpus.EXHAUSTIVE or os.environ.get("ANOA_EVERY_CASE") == "1" or config.option.keyword):
        others = sampling.left_out(items)
        config.hook.pytest_deselected(items=[item for item in items if item in others])
        items[:] = [item for item in items if item not in others]


def pytest_sessionstart():
    for program in (places.ANOA, places.BISON):
        if not program.is_file():
            raise pytest.UsageError(f"{program} is missing: run scripts/test, or set ANOA")


@pytest.fixture(scope="session")
def anoa_as_bison(tmp_path_factory):
    return places.anoa_as_bison(tmp_path_factory.mktemp("bin"))
