# cproto: a scanner that the parser includes, with a stack of include files and input().
# The output of Debian's cproto, which is the same version, is the reference.
deps=(cproto)
grammars=(grammar.y)
scanners=(lex.l)
parsers=(y.tab.c lex.yy.c)

configure() { ./configure YACC='bison -y'; }

prototypes() { "$1" -I. -Itesting "${@:2}" 2>/dev/null; echo "status $?"; }

same_output() {
  local flags
  for flags in -e '-s -v' '-f2 -m' -l '-a -'; do
    # shellcheck disable=SC2086  # Several flags.
    diff <(prototypes cproto $flags <"$1") <(prototypes ./cproto $flags <"$1") || return 1
  done
  diff <(prototypes cproto -s "$1") <(prototypes ./cproto -s "$1")
}

check() { tally same_output testing/*.c cproto.c dump.c lintlibs.c semantic.c strkey.c symbol.c; }
