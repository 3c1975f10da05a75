"""C++ parsers under each standard, with exceptions and without, and two in one program."""

import pytest

from devkit.places import ANOA
from devkit.process import run

STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]
GRAMMAR = """
%header
%locations
%define api.value.type variant
%define api.token.constructor
%code requires {
#include <string>
}
%code {
namespace NAMESPACE {
static parser::symbol_type yylex() { return parser::make_YYEOF(location()); }
void parser::error(const location_type&, const std::string&) {}
}
}
%token <std::string> WORD
%token <int> NUMBER
%nterm <std::string> text
%%
text: %empty {} | text WORD { $$ = $1 + $2; } | text NUMBER { $$ = $1; } | text error ';' {};
"""
OPTIONS = {
    "lac": "-Slalr1.cc -Dparse.error=detailed -Dparse.lac=full -Dparse.assert -t",
    "exact": "-Slalr1.cc -Dparse.error=exact",
    "glr2": "-Sglr2.cc -Dparse.error=verbose -t",
}


def generate(folder, name, options):
    (folder / f"{name}.y").write_text(GRAMMAR.replace("NAMESPACE", name))
    run(ANOA, *options.split(), f"-Dapi.namespace={{{name}}}", "-Dapi.location.file=none",
        "-o", f"{name}.cc", f"{name}.y", cwd=folder)


@pytest.mark.parametrize("options", OPTIONS)
@pytest.mark.one_in(3)
def test_no_warning(tmp_path, options):
    generate(tmp_path, "one", OPTIONS[options])
    for command in ["g++ -std=c++11 -O2 -c", "g++ -std=c++20 -fno-exceptions -fsyntax-only",
                    "g++ -std=c++14 -fsyntax-only", "clang++-19 -std=c++17 -fsyntax-only",
                    "clang++-19 -std=c++11 -fno-exceptions -fsyntax-only",
                    "clang++-19 -std=c++20 -fsyntax-only",
                    *["g++ -std=c++98 -fsyntax-only", "clang++-19 -std=c++98 -fsyntax-only"]
                    * (options != "glr2")]:
        assert run(*command.split(), *STRICT, "one.cc", cwd=tmp_path) == ""


def test_two_parsers_link_under_lto(tmp_path):
    generate(tmp_path, "one", OPTIONS["exact"])
    generate(tmp_path, "two", OPTIONS["glr2"])
    (tmp_path / "main.cc").write_text(
        '#include "one.hh"\n#include "two.hh"\n'
        "int main() { return one::parser().parse() + two::parser().parse(); }\n")
    assert run("g++", "-O1", "-flto", *STRICT, "main.cc", "one.cc", "two.cc", cwd=tmp_path) == ""
    run(tmp_path / "a.out")


@pytest.mark.parametrize("skeleton", ["lalr1.cc", "glr2.cc"])
def test_exceptions_leak_nothing(tmp_path, skeleton):
    (tmp_path / "g.y").write_text(r"""
        %define api.value.type variant
        %code requires {
        #include <memory>
        using Value = std::shared_ptr<int>;
        }
        %code {
        static const char* rest;
        static const Value counted = std::make_shared<int>();
        static int yylex(yy::parser::value_type* value) {
          if (*rest == 'L') throw "scanner";
          if (*rest == 'S' && ++rest) throw yy::parser::syntax_error("from the scanner");
          if (*rest == 'v') value->emplace<Value>(counted);
          return *rest == 0 ? 0 : *rest++;
        }
        void yy::parser::error(const std::string& message) {
          if (*rest == 'E') throw "message";
          std::cout << message << "; ";
        }
        }
        %token <Value> 'v'
        %nterm <Value> list
        %%
        list: 'v' | 'v' list { $$ = $2; } | error ';' { $$ = counted; }
            | 'v' 'A' { $$ = $1; throw "action"; }
            | 'v' 'R' { $$ = $1; throw syntax_error("from an action"); };
        %%
        int main() {
          for (std::string end : {"L", "A", "?E", "S;", "R;"}) {
            const std::string input = std::string(500, 'v') + end;
            rest = input.c_str();
            try {
              std::cout << yy::parser().parse();
            } catch (const char* thrower) {
              std::cout << thrower;
            }
            std::cout << ' ' << counted.use_count() << '\n';
          }
        }""")
    run(ANOA, f"-S{skeleton}", "-o", "g.cc", "g.y", cwd=tmp_path)
    run("g++", "-fsanitize=address,undefined", "g.cc", cwd=tmp_path)
    assert run(tmp_path / "a.out").splitlines() == [
        "scanner 1", "action 1", "message 1", "from the scanner; 0 1", "from an action; 0 1"]
