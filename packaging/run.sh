#!/usr/bin/env bash
# Installs what is missing, builds Tissuary and starts it with the arguments given, in the current folder.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/..

"$root/packaging/build.sh" tissuary </dev/null
exec "$root/build/release/bin/tissuary" "$@"
