"""The lint that holds the layers of src/ finds each kind of fault."""

import importlib.util
from pathlib import Path

import pytest

SPEC = importlib.util.spec_from_file_location(
    "check_modules", Path(__file__).parents[2] / "scripts/check_modules.py")
check_modules = importlib.util.module_from_spec(SPEC)
SPEC.loader.exec_module(check_modules)


@pytest.mark.parametrize("place, line, fault", [
    ("lr/a.cpp", '#include "front/spec.hpp"', "lr may not use front"),
    ("report/a.cpp", '#include "emit/job.hpp"', "report may not use emit"),
    ("emit/c/a.cpp", '#include "emit/go/go_names.hpp"', "only its own folder"),
    ("front/a.cpp", 'if (target.name == "go") return;', "names a language"),
    ("syntax/a.cpp", "bool is_python = false;", "names a language"),
    ("driver/a.cpp", "#include <unistd.h>", "only os"),
    ("cli/a.cpp", 'std::getenv("TERM");', "only os"),
    ("emit/c/a.cpp", 'variables["api.pure"] == "full"', "read as text"),
    ("stray/a.cpp", "", "not in a module"),
])
def test_the_lint_finds(tmp_path, place, line, fault):
    (tmp_path / "CMakeLists.txt").write_text((check_modules.SOURCES / "CMakeLists.txt").read_text())
    (tmp_path / place).parent.mkdir(parents=True)
    (tmp_path / place).write_text(line + "\n")
    [found] = check_modules.violations(tmp_path)
    assert fault in found
