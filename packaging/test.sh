#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests on a virtual display. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."

packaging/build.sh
QT_QPA_PLATFORM=xcb exec xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24' ctest --preset release "$@"
