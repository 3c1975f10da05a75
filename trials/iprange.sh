# iprange, which reads nmap's ranges of addresses: a parser with a prefix.
patched=0
package=golang-github-malfunkt-iprange
deps=(golang-go golang-github-pkg-errors-dev golang-github-stretchr-testify-dev)
grammars=(ip.y)
parsers=(y.go)

configure() { :; }

build() { goyacc -p ip ip.y && [[ -z $(gofmt -l y.go) ]]; }

check() { go_tests github.com/malfunkt/iprange .; }
