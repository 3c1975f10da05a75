# kbd: a reentrant scanner that reaches into yyguts_t and the start stack; its test suite.
deps=(autoconf automake autopoint gettext libtool pkg-config check)
grammars=(parser.y)
scanners=(analyze.l)
parsers=(src/libkeymap/{parser,analyze}.{c,h})

configure() {
  autoreconf -fi
  ./configure --disable-vlock --disable-nls --disable-memcheck --enable-tests
}

build() { make -C src/libkeymap parser.c analyze.c && make -j"$jobs"; }

check() {
  make -C tests check | tee "$scratch/log"
  report "$(grep -c ' ok$' "$scratch/log") tests"
}
