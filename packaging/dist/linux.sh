# shellcheck shell=sh
# Makes the archive for Linux. Its program is static, so it needs only the kernel. A static program
# cannot load librsvg, and a shared library would need this machine's glibc, so it has neither.
# shellcheck source=packaging/dist/common.sh
. "${root:?}/packaging/dist/common.sh"

folder=$build/dist/ringproof-linux-$(uname -m)

# add_licence NAME PACKAGE: for what the compiler links in from that Debian package.
add_licence() {
    cp "/usr/share/doc/$2/copyright" "$folder/licences/$1.txt"
    dpkg-query --show --showformat "$1 \${Version}\n" "$2:$(dpkg --print-architecture)" \
        >>"$folder/licences/versions.txt"
}

prepare
cmake -S "$root" -B "$build/linux" -G Ninja --log-level=WARNING -DRINGPROOF_SOURCES="$sources" \
    -DRINGPROOF_SVG=OFF -DBUILD_TESTING=OFF -DCMAKE_DISABLE_FIND_PACKAGE_MPI=ON \
    -DCMAKE_EXE_LINKER_FLAGS=-static -DOpenMP_gomp_LIBRARY="$(cc -print-file-name=libgomp.a)" >&2
cmake --build "$build/linux" --parallel "$cores" --target ringproof >&2

stage "$folder"
strip -o "$folder/ringproof" "$build/linux/ringproof"
add_licence glibc libc6
add_licence libgomp libgomp1
tar --create --gzip --file "$folder.tar.gz" --directory "$build/dist" \
    --sort=name --owner=0 --group=0 --numeric-owner --mode=u+w,go=u-w "${folder##*/}"
echo "The archive is $folder.tar.gz"
