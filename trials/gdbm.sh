# GNU dbm: gdbmtool's scanner has its own YY_INPUT, and is made by Automake's ylwrap; its test suite.
deps=(libreadline-dev)
grammars=(gram.y)
scanners=(lex.l)
parsers=(tools/{gram.{c,h},lex.c})

configure() {
  touch aclocal.m4
  find . \( -name configure -o -name autoconf.h.in -o -name Makefile.in \) -exec touch {} +
  ./configure --disable-shared --disable-nls
}

build() { make -C src -j"$jobs" && make -C tools gram.c && make -C tools -j"$jobs"; }

check() {
  make -C tests check | tee "$scratch/log"
  report "$(grep -c ' ok$' "$scratch/log") tests"
}
