# gojq, a jq in Go. Its lexer reads yyToknames, and its tests compare syntax errors.
deps=(golang-go golang-github-itchyny-gojq-dev golang-github-google-go-cmp-dev)
grammars=(parser.go.y)
parsers=(parser.go)

configure() { :; }

build() { goyacc -o parser.go parser.go.y && [[ -z $(gofmt -l parser.go) ]]; }

check() { go_tests github.com/itchyny/gojq . ./cli; }
