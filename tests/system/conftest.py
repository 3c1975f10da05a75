import pytest

from devkit import places


def pytest_sessionstart():
    for program in (places.ANOA, places.BISON):
        if not program.is_file():
            raise pytest.UsageError(f"{program} is missing: run scripts/test, or set ANOA")


@pytest.fixture(scope="session")
def anoa_as_bison(tmp_path_factory):
    return places.anoa_as_bison(tmp_path_factory.mktemp("bin"))
