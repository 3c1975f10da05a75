#!/bin/sh
# Makes anoa-windows.zip in the folder of a build for Windows.
set -eu
root=$(realpath "$(dirname "$0")/..")
cd "$1"

rm -rf zip anoa-windows.zip
mkdir -p zip/anoa/licences
x86_64-w64-mingw32-strip -o zip/anoa/anoa.exe anoa.exe
for name in bison yacc goyacc flex lex flex++ win_bison win_flex; do
  cp zip/anoa/anoa.exe "zip/anoa/$name.exe"
done
# CMake looks for FlexLexer.h beside win_flex.
cp -r lib share share/anoa/include/FlexLexer.h "$root/README.md" "$root/LICENSE" "$root/docs" zip/anoa
for package in libfmt-dev nlohmann-json3-dev libutf8proc-dev mingw-w64-common; do
  cp "/usr/share/doc/$package/copyright" "zip/anoa/licences/$package"
done
cd zip
zip -qr ../anoa-windows.zip anoa
