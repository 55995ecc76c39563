#!/usr/bin/env bash
# Makes one archive that runs on Linux without being installed. Usage: bundle.sh FOLDER
# It needs a C library at least as new as that of the system it is made on.
set -euo pipefail
mkdir -p "${1:?Name the folder to write into.}"
out=$(readlink -f "$1")
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."

packaging/build.sh tissuary
packaging/install-packages.sh packaging/bundle/packages.txt
name="tissuary-$(build/release/bin/tissuary --version | awk '{print $NF}')-linux-$(uname -m)"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
top=$stage/$name
qt=/usr/lib/$(g++ -print-multiarch)/qt6
sources=()

# Copies a file of a Debian package into a folder of the bundle, and remembers it for its licence.
take() {
    install -D -m 644 "$1" "$top/$2/$(basename "$1")"
    sources+=("$(readlink -f "$1")")
}

install -D -s build/release/bin/tissuary "$top/bin/tissuary"
install packaging/bundle/tissuary "$top"
install -m 644 packaging/bundle/qt.conf "$top/bin"
install -D -m 644 -t "$top/share" packaging/bundle/fonts.conf resources/icons/tissuary.svg packaging/desktop/*.desktop
install -m 644 README.md CHANGELOG.md LICENSE "$top"
install -D -m 644 -t "$top/docs" docs/*
for plugin in "$qt"/plugins/{platforms/libq{xcb,offscreen}.so,{xcbglintegrations,imageformats,iconengines,platforminputcontexts}/*.so}; do
    take "$plugin" "plugins/$(basename "$(dirname "$plugin")")"
done
for file in /usr/share/qt6/translations/qtbase_{de,zh_CN}.qm; do
    take "$file" share/translations
done
while read -r font; do
    take "$font" share/fonts
done < <(dpkg --listfiles fonts-inter fonts-liberation fonts-wqy-microhei | grep -E '\.(otf|ttf|ttc)$')

# The system's graphics driver needs the system's own of these. The launcher falls back on ours where it has none.
spare='/lib(stdc\+\+|gcc_s|GL|GLX|EGL|OpenGL|GLdispatch|X11|X11-xcb|Xau|Xdmcp|Xext|xcb|xcb-(glx|shm|sync|xfixes|randr))\.so'
libc='/(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|mvec))\.so'
while read -r library; do
    take "$library" "$([[ $library =~ $spare ]] && echo lib/spare || echo lib)"
done < <(ldd "$top/bin/tissuary" "$top"/plugins/*/*.so | awk '$2 == "=>" {print $3}' | sort -u | grep -Ev "$libc")

# shellcheck disable=SC2016 # The loader expands $ORIGIN.
{
    patchelf --set-rpath '$ORIGIN/../lib' "$top/bin/tissuary"
    patchelf --set-rpath '$ORIGIN/../../lib' "$top"/plugins/*/*.so
    patchelf --set-rpath '$ORIGIN' "$top"/lib/*.so*
    patchelf --set-rpath '$ORIGIN/..' "$top"/lib/spare/*
}

# Debian 12 lists some libraries under /lib, which is a link to /usr/lib.
for package in $(dpkg --search "${sources[@]}" "${sources[@]#/usr}" 2>/dev/null | cut -d: -f1 | sort -u); do
    install -D -m 644 "/usr/share/doc/$package/copyright" "$top/licences/$package.txt"
    dpkg-query --show --showformat='${Package}\t${source:Package}\t${source:Version}\n' "$package" >>"$top/licences/debian-sources.tsv"
done
cp -rL /usr/share/common-licenses "$top/licences"
install -m 644 packaging/desktop/copyright "$top/licences/tissuary.txt"

tar --directory "$stage" --owner=0 --group=0 --create "$name" | xz --threads=0 -3 >"$out/$name.tar.xz"
echo "$out/$name.tar.xz"
