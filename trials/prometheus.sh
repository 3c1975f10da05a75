# Prometheus's query language, whose parser recovers from errors and is kept in a pool for reuse.
deps=(golang-go golang-github-{cespare-xxhash,dennwc-varint,go-kit-log,gogo-protobuf}-dev
      golang-github-{grafana-regexp,pkg-errors,stretchr-testify}-dev
      golang-github-prometheus-{client-golang,common}-dev
      golang-{go.uber-atomic,golang-x-exp,golang-x-sys,uber-goleak}-dev)
grammars=(generated_parser.y)
parsers=(promql/parser/generated_parser.y.go)

configure() { :; }

build() {
  goyacc -o promql/parser/generated_parser.y.go promql/parser/generated_parser.y
  [[ -z $(gofmt -l promql/parser/generated_parser.y.go) ]]
}

check() { go_tests github.com/prometheus/prometheus ./promql/parser; }
