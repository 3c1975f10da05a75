# GopherLua, a Lua interpreter in Go. Its tests run Lua programs, Lua 5.1's own suite among them.
package=golang-github-yuin-gopher-lua
deps=(golang-go)
grammars=(parser.go.y)
parsers=(parse/parser.go)

configure() { :; }

build() { cd parse && goyacc -o parser.go parser.go.y && [[ -z $(gofmt -l parser.go) ]]; }

# Today's go vet objects to the package's own lexer.
check() { go_tests github.com/yuin/gopher-lua -vet=off .; }
