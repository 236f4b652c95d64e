#!/bin/sh
# Checks under qemu-user that 64-bit Arm, and an x86-64 without AVX, get the same bits from the network
# as this machine does. Usage: run.sh BUILD_FOLDER
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$(cd "$1" && pwd)
cd "$root/src"

# As one translation unit, which is far quicker than a build. Of the host's headers, only these are wanted.
mkdir -p "$build/arm"
ln -sf /usr/include/fmt /usr/include/boost "$build/arm"
for file in ../tests/processors/digest.cpp network/embedded.cpp network/in*.cpp network/kernel*.cpp network/network.cpp board/*.cpp tactics/reader.cpp tactics/groups.cpp rules/board.cpp rules/point.cpp; do
  echo "#include \"$file\""
done >"$build/arm/all.cpp"
aarch64-linux-gnu-g++ -std=c++20 -O2 -ffp-contract=off -static -ffunction-sections -Wl,--gc-sections \
  -I. -I../tests -I"$build/arm" -DFMT_HEADER_ONLY -DPONNUKI_EMBEDDED_FILE="\"$root/data/network.bin\"" \
  "$build/arm/all.cpp" -o "$build/arm/network-digest"

native=$("$build/network-digest")
expect() {
  echo "$2"
  [ "$2" = "$1 ${native#* }" ] || { echo "expected $1 to agree with $native" >&2; exit 1; }
}
expect neon "$(qemu-aarch64 "$build/arm/network-digest")"
[ "$(uname -m)" = x86_64 ] || exit 0
expect ssse3 "$(qemu-x86_64 -cpu Nehalem "$build/network-digest")"
expect portable "$(qemu-x86_64 -cpu qemu64 "$build/network-digest")"

game='genmove b
genmove w
final_score'
play() { echo "$game" | "$@" "$build/ponnuki" --size 7 --playouts 20 --threads 1 --seed 1; }
[ "$(play env)" = "$(play qemu-x86_64 -cpu Nehalem)" ] || { echo "a seeded game differs without AVX" >&2; exit 1; }
