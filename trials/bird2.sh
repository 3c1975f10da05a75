# BIRD: the configuration language, with include files and a grammar that m4 assembles; make test.
deps=(autoconf m4 libncurses-dev libreadline-dev)
grammars=(cf-parse.y)
scanners=(cf-lex.l)
parsers=(obj/conf/{cf-parse.tab.{c,h},cf-lex.c})

check() {
  ./bird -p -c doc/bird.conf.example
  make -j"$jobs" tests
  make test | tee "$scratch/log"
  report "$(grep -c 'OK' "$scratch/log") tests"
}
