# dateutils: the expressions of dgrep, whose parser and scanner are included in one file; make check.
deps=(autoconf automake autoconf-archive libtool libltdl-dev gperf pkg-config tzdata texinfo)
grammars=(dexpr-parser.y)
scanners=(dexpr-scanner.l)
parsers=(src/dexpr-{parser.{c,h},scanner.c})

configure() {
  autoreconf -fi
  ./configure
}

build() { make -C build-aux && make -C lib -j"$jobs" && make -C src -j"$jobs"; }

check() {
  make -C test -j"$jobs" check | tee "$scratch/log"
  report "$(grep -c '^PASS' "$scratch/log") tests"
}
