#!/usr/bin/env bash
# Installs those Debian packages of a list that are missing. Usage: install-packages.sh LIST
set -euo pipefail
list=$1

if ! command -v dpkg-query >/dev/null; then
    echo "This system is not based on Debian, so nothing is installed. It needs the likes of what $list names." >&2
    exit 0
fi

installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n')
missing=()
release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
while read -r package only; do
    [[ ${only:-$release} == "$release" ]] || continue
    grep --quiet --line-regexp --fixed-strings "installed $package" <<<"$installed" || missing+=("$package")
done <<<"$(grep --invert-match --extended-regexp '^\s*(#|$)' "$list")"
((${#missing[@]} > 0)) || exit 0

as_root=()
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "Packages are missing. Run this as root, then try again: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo)
fi
echo "Installing: ${missing[*]}" >&2
# One unreachable source need not stop the installation.
"${as_root[@]}" apt-get update >&2 || true
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}" >&2
