# flex's own tests, with FLEX set to the generator. flex itself is not built.
# Left out: the tests of serialized tables (*.ser, *.ver, *.table), which anoa refuses. options.cn
# writes to /dev/null, which flex would destroy, so `check` runs its command with another output.
patched=0
deps=(g++ m4)
scanners=(basic_nr.l cxx_basic.ll reject.l4 tableopts.l4)
parsers=(tests/{basic_nr.c,cxx_basic.cc,reject_nr.reject.c})

configure() { ./configure --disable-nls --disable-bootstrap; }

# shellcheck disable=SC2016  # The variables are make's.
test_names() {
  make -s -C tests --eval 'names: ; @echo $(check_PROGRAMS)' names |
    tr ' ' '\n' | grep -vE '\.(ser|ver|table)$' | xargs
}

in_tests() { make -C tests FLEX="$work/bin/flex" "$@"; }

build() {
  local names
  read -ra names < <(test_names)
  in_tests clean
  in_tests -k --eval .SECONDARY: "${names[@]}"
}

check() {
  echo %% | flex -cn -o "$scratch/empty.c"
  in_tests check-TESTS TESTS="$(test_names)" check_PROGRAMS= || { cat tests/test-suite.log; return 1; }
  report "$(cat tests/*.trs | grep -c '^:test-result: PASS') tests"
}
