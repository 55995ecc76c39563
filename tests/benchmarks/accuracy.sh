#!/usr/bin/env bash
# Prints every accuracy and negative control of the analyses: each test that reads real data or measures something.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.."
packaging/build.sh

# Under CI, absent data fail a test instead of skipping it.
export ALL_CASES=1 CI=true
status=0
for name in methods comparison hubs cells courses markers models chromatin pathology; do
    "build/release/bin/test_$name" | awk '
        sub(/^QINFO *: [^)]*\) /, "") { measured = measured "    " $0 "\n" }
        /^FAIL/ || (/^PASS/ && measured != "") { printf "%s\n%s", $0, measured; measured = "" }' || status=1
done
exit "$status"
