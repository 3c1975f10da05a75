#!/bin/sh
# Makes the npm package in the folder of a build for WebAssembly.
set -eu
here=$(realpath "$(dirname "$0")")
cd "$1"

rm -rf npm anoa-*.tgz
mkdir -p npm/licences
cp "$here"/*.js "$here"/*.ts "$here/package.json" "$here/../../README.md" "$here/../../LICENSE" npm
cp command.mjs command.wasm library.mjs library.wasm npm
for package in libfmt-dev nlohmann-json3-dev libutf8proc-dev; do
  cp "/usr/share/doc/$package/copyright" "npm/licences/$package"
done
npm pack --silent ./npm
