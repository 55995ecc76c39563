#!/usr/bin/env bash
# Installs what is missing and builds the release preset. Usage: build.sh [TARGET]
# Messages go to standard error, which leaves standard output to the program.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."

packaging/install-packages.sh packaging/packages.txt
[[ -f build/release/build.ninja ]] || cmake --preset release >&2
cmake --build --preset release --parallel "$(nproc)" --target "${1:-all}" >&2
