"""GCC and Clang with every warning that a project is likely to turn on."""

import re
from pathlib import Path

from devkit.process import run
from mixes.factors import Mix

GCC = """-Wall -Wextra -Wpedantic -Walloc-zero -Walloca -Warith-conversion -Warray-bounds=2
    -Wcast-align=strict -Wcast-qual -Wconversion -Wdouble-promotion -Wduplicated-branches
    -Wduplicated-cond -Wformat=2 -Wimplicit-fallthrough=5 -Wlogical-op -Wmissing-declarations
    -Wnull-dereference -Wpointer-arith -Wredundant-decls -Wshadow -Wsign-conversion
    -Wstrict-aliasing=1 -Wsuggest-attribute=noreturn -Wswitch-default -Wswitch-enum -Wundef
    -Wunused-const-variable=2 -Wvla -Wwrite-strings""".split()
GCC_FOR_C = """-Waggregate-return -Wbad-function-cast -Wc++-compat -Wdeclaration-after-statement
    -Wjump-misses-init -Wmissing-prototypes -Wnested-externs -Wold-style-definition
    -Wstrict-prototypes""".split()
GCC_FOR_CXX = """-Wcatch-value=3 -Wctor-dtor-privacy -Wdeprecated-copy-dtor -Weffc++ -Wextra-semi
    -Wmismatched-tags -Wnoexcept -Wnon-virtual-dtor -Wold-style-cast -Woverloaded-virtual
    -Wsign-promo -Wuseless-cast -Wzero-as-null-pointer-constant""".split()
COMPILERS = ["gcc", "clang"]


def compile_strictly(compiler: str, mix: Mix, folder: Path, *flags: str) -> dict[str, str]:
    """Compiles parser.c. For each warning option that fired, returns one of its messages."""
    is_cxx = "++" in mix["standard"]
    command = (["clang++-19" if is_cxx else "clang-19", "-Weverything"] if compiler == "clang"
               else ["g++", *GCC, *GCC_FOR_CXX] if is_cxx else ["gcc", *GCC, *GCC_FOR_C])
    told = run(*command, "-xc++" if is_cxx else "-xc", f"-std={mix['standard']}", *flags,
               *["-fno-exceptions"] * bool(mix.get("no exceptions")), "parser.c", cwd=folder)
    return {option: message
            for message, option in re.findall(r"^(.*warning: .*) \[(-W.*)\]$", told, re.M)}
