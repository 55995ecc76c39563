#!/usr/bin/env bash
# Builds and runs every benchmark, and fails at the end if a target was missed.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.."
packaging/build.sh

status=0
run() {
    echo "== $*"
    QT_QPA_PLATFORM=xcb xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24' \
        "build/release/bin/benchmark_$1" "${@:2}" || status=1
}
for name in analyses open deconvolve compare cells scale courses markers models chromatin pathology slide start; do
    run "$name"
done
for view in slide cells million animation tensor logo figure nuclei; do
    run window "$view"
done
exit "$status"
