# libcue: CMake's FindFLEX and FindBISON, and a scanner that reads from memory; ctest.
deps=(cmake)
grammars=(cue_parser.y)
scanners=(cue_scanner.l)
parsers=(out/cue_{parser.{c,h},scanner.c})

configure() { cmake -S . -B out; }
build() { cmake --build out -j "$jobs"; }

check() {
  ctest --test-dir out --output-on-failure --no-tests=error | tee "$scratch/log"
  report "$(grep -c ' Passed ' "$scratch/log") tests"
}
