#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests on virtual displays. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."

packaging/build.sh
exec ctest --preset release --parallel "$(nproc)" "$@"
