# mtail's compiler: a prefix, verbose messages, %error, and mid-rule actions that steer the lexer.
deps=(golang-go golang-glog-dev golang-github-google-go-cmp-dev golang-github-pkg-errors-dev
      golang-github-prometheus-client-golang-dev golang-go.opencensus-dev)
grammars=(parser.y)
parsers=(internal/runtime/compiler/parser/parser.go)

configure() { :; }

build() {
  cd internal/runtime/compiler/parser &&
    goyacc -v y.output -o parser.go -p mtail parser.y && [[ -z $(gofmt -l parser.go) ]]
}

check() { go_tests github.com/google/mtail ./internal/runtime/compiler/...; }
