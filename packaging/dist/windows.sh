# shellcheck shell=sh
# Makes the zip for Windows with MinGW, and prints where it is.
# shellcheck source=packaging/dist/common.sh
. "${root:?}/packaging/dist/common.sh"

archive=ringproof-windows-x86_64
made=$build/windows
folder=$build/dist/$archive

prepare
install_packages gcc-mingw-w64-x86-64-posix zip
cmake -S "$root" -B "$made" -G Ninja --log-level=WARNING -DBUILD_TESTING=OFF \
    -DCMAKE_TOOLCHAIN_FILE="$root/packaging/libraries/mingw.cmake" -DRINGPROOF_SOURCES="$sources" >&2
cmake --build "$made" --parallel "$cores" --target ringproof ringproof_shared >&2

stage "$folder"
mkdir "$folder/lib"
x86_64-w64-mingw32-strip -o "$folder/ringproof.exe" "$made/ringproof.exe"
x86_64-w64-mingw32-strip -o "$folder/lib/ringproof.dll" "$made/ringproof.dll"
cp "$made/libringproof.dll.a" "$folder/lib"
{ echo 'LIBRARY ringproof.dll' && cat "$made/ringproof.def"; } >"$folder/lib/ringproof.def"
cp /usr/share/doc/mingw-w64-common/copyright "$folder/licences/mingw-w64-and-winpthreads.txt"
cp /usr/share/doc/gcc-mingw-w64-base/copyright "$folder/licences/libgcc-and-libgomp.txt"
dpkg-query --show --showformat '${Package} ${Version}\n' mingw-w64-common gcc-mingw-w64-base \
    >>"$folder/licences/versions.txt"

rm -f "$folder.zip"
(cd "$build/dist" && zip -qrX9 "$archive.zip" "$archive")
rm -r "$folder"
echo "$folder.zip"
