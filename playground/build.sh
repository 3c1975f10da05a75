#!/bin/sh
# Makes the static site in the folder of a build for WebAssembly, from its npm package.
set -eu
site=$1/playground
cd "$(dirname "$0")"

[ -d node_modules ] || npm install --silent --no-audit --no-fund
rm -rf "$site"
mkdir -p "$site/licences"
node_modules/.bin/esbuild main.js worker.js --bundle --minify --format=esm --loader:.y=text \
  --loader:.txt=text --loader:.sql=text --alias:anoa="$1/npm/index.js" \
  --external:module --external:'node:*' --outdir="$site" --log-level=warning
cp index.html page.css "$1/library.wasm" "$site"
cp ../LICENSE "$1"/npm/licences/* "$site/licences"
cp node_modules/@codemirror/view/LICENSE "$site/licences/codemirror"
