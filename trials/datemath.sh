# go-datemath, which evaluates expressions such as now-1d/d. Its lexer comes from golex.
patched=0
package=golang-github-timberio-go-datemath
deps=(golang-go)
grammars=(datemath.y)
parsers=(datemath.y.go)

configure() { :; }

build() { goyacc -o datemath.y.go datemath.y && [[ -z $(gofmt -l datemath.y.go) ]]; }

check() { go_tests github.com/timberio/go-datemath .; }
