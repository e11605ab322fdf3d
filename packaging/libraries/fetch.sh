#!/bin/sh
# Unpacks Debian's sources of the libraries that ringproof links, for a build for another platform:
#   fetch.sh FOLDER
#   fetch.sh FOLDER PACKAGE   adds one that is not shipped, and so is not listed
# Each gets a folder of its name, and FOLDER/versions.txt says which they are. apt checks their
# signatures, and keeps its lists in FOLDER, so the machine's own settings stay as they are.
set -eu

mkdir -p "$1"
CDPATH='' cd -- "$1"
[ ! -e "${2:-versions.txt}" ] || exit 0

# shellcheck disable=SC2016 # apt fills these in
apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Origin: Debian' 'Component: main' |
    sort -u | sed 's/.*/deb-src [signed-by=\/usr\/share\/keyrings\/debian-archive-keyring.gpg] & main/' \
    >sources.list
mkdir -p lists/partial
apt_here() {
    apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/lists" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}
apt_here update

release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
unpack() {
    rm -rf "$1" "$1"_*.dsc
    # A mirror may list a security update whose source it does not have.
    apt_here source --only-source --download-only "$1" 2>/dev/null ||
        apt_here source --only-source --download-only "$1/$release"
    dpkg-source --extract --no-copy "$1"_*.dsc "$1"
}

if [ $# -gt 1 ]; then
    unpack "$2"
    exit
fi

rm -f versions.new
for name in zlib libpng1.6 libjpeg-turbo giflib libexif libyaml jansson gmp; do
    unpack "$name"
    echo "$name $(sed -n '/^Version: /{s///p;q;}' "$name"_*.dsc)" >>versions.new
done
mv versions.new versions.txt
