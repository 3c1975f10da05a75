"""The entrants in Rust, built by Debian's compiler and crates, and our parser in C beside them."""

import json
from dataclasses import replace
from pathlib import Path

from benchmarks.cache import cached
from benchmarks.text.entrants import (PARSE, Commands, checksum_action, ours_in_c, pattern_lines,
                                      rule_lines)
from benchmarks.text.languages import Language, Rule
from devkit.places import ANOA
from devkit.process import run

MAIN = """
fn main() {
    let text = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
    let parse = PARSE;
    let start = std::time::Instant::now();
    let sum = parse(&text);
    println!("{} {}", sum, start.elapsed().as_secs_f64());
}
"""
MANIFEST = """[package]
name = "theirs"
version = "0.1.0"
edition = "2021"
[dependencies]
lalrpop-util = { version = "0.19", features = ["lexer"] }
[build-dependencies]
lalrpop = { version = "0.19", features = ["lexer"] }
"""
DEBIANS_CRATES = """[source.crates-io]
replace-with = "debian"
[source.debian]
directory = "/usr/share/cargo/registry"
"""


def in_rust(language: Language, folder: Path) -> Commands:
    commands: Commands = {"our C": ours_in_c(language, folder, PARSE),
                          "LALRPOP": [_lalrpop(language)]}
    (folder / "rust.y").write_text(
        "%type <u32> top\n" + pattern_lines(language, "<u32>", "{ $$ = yytext.len() as u32; }")
        + rule_lines(language, checksum_action, tag="<u32>") + "%%\n"
        + MAIN.replace("PARSE", "|text| parse(text).unwrap()"))
    run(ANOA, "-Wnone", "-Lrust", "rust.y", cwd=folder)
    run("/usr/bin/rustc", "--edition=2021", "-Copt-level=3", "rust.rs", cwd=folder)
    return {"anoa": [folder / "rust"], **commands}


def _without_conflicts(language: Language) -> list[Rule]:
    """LALRPOP takes no conflict, so in its Lua a statement cannot start with a parenthesis."""
    def as_head(rule: Rule) -> list[str]:
        return ["head" if rule.symbols[0] == "prefix" else rule.symbols[0], *rule.symbols[1:]]

    rules = list(language.rules())
    return [*(replace(rule, symbols=as_head(rule)) if rule.lhs in ("statement", "targets") else rule
              for rule in rules),
            *(Rule("head", as_head(rule), rule.number) for rule in rules
              if rule.lhs == "prefix" and rule.symbols[0] != '"("')]


def _lalrpop(language: Language) -> Path:
    def regex(pattern: str) -> str:
        return 'r#"' + pattern.replace('\\"', '"').replace("\\/", "/") + '"#'

    bodies: dict[str, list[str]] = {}
    for rule in _without_conflicts(language):
        parts = (name if name[0] == '"' else f"<v{at}:n{name}>"
                 for at, name in enumerate(rule.symbols, 1))
        bodies.setdefault(rule.lhs, []).append(
            f"{' '.join(parts)} => {'v1' if rule.is_chain else rule.checksum('v{}')},")
    grammar = "\n".join([
        "grammar;", "match { " + "".join(f"{literal}, " for literal in language.literals()),
        *(f"{regex(skip.common)} => {{}}," for skip in language.skips), "} else { _ }",
        "pub Top: u32 = nstart;",
        *(f"n{name}: u32 = {regex(pattern.common)} => <>.len() as u32;"
          for name, pattern in language.tokens.items()),
        *(f"n{lhs}: u32 = {{ {' '.join(choices)} }};" for lhs, choices in bodies.items())])
    files = {
        "Cargo.toml": MANIFEST, ".cargo/config.toml": DEBIANS_CRATES, "src/rules.lalrpop": grammar,
        "build.rs": "fn main() { lalrpop::process_root().unwrap(); }",
        "src/main.rs": "use lalrpop_util::lalrpop_mod; lalrpop_mod!(rules);" + MAIN.replace(
            "PARSE",
            "{ let parser = rules::TopParser::new(); move |text| parser.parse(text).unwrap() }")}

    def make(folder: Path) -> None:
        for name, text in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text)
        run("env", "PATH=/usr/bin:/bin", "cargo", "build", "--release", "--offline", "--target-dir",
            folder.parent / "target", cwd=folder)
        run("cp", folder.parent / "target/release/theirs", folder)

    return cached(f"lalrpop/{language.name}", [json.dumps(files)], make) / "theirs"
