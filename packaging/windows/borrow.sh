#!/bin/sh
# borrow.sh FOLDER   gathers from Debian what cmake/BorrowedLibraries.cmake needs. Needs no root.
set -eu

# The folder gets its name only once it is whole.
draft=$1.draft
rm -rf "$draft"
mkdir -p "$draft/include" "$draft/program_options" "$draft/apt/lists/partial"
cd "$draft"

# Links, because the whole of /usr/include would hide MinGW's C library.
for library in boost fmt nlohmann spdlog; do
  ln -s "/usr/include/$library" include/
done

# Few systems list source packages, so apt gets a list of its own, of the system's mirrors.
# shellcheck disable=SC2016
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
  'Created-By: Packages' 'Label: Debian' 'Component: main' | sort -u >apt/sources.list
own_apt() {
  (cd apt && apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" "$@")
}
boost_headers=$(dpkg-query -S /usr/include/boost/version.hpp | cut -d: -f1)
boost=$(dpkg-query -W -f '${source:Package}' "$boost_headers")
own_apt update
# Debian 12 has win-iconv, which is in the public domain, only inside GLib's source.
own_apt source --tar-only "$boost" glib2.0

tar -xf apt/boost*.orig.tar.* -C program_options --wildcards --transform 's|.*/||' '*/libs/program_options/src/*.cpp'
tar -xf apt/glib*.orig.tar.* --wildcards --transform 's|.*/||' '*/glib/win_iconv.c'
rm -r apt
cd "$OLDPWD"
mv "$draft" "$1"
