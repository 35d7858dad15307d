#!/bin/sh
# Builds the Linux tarball, the .deb and the Windows zip into dist/.
set -eu
umask 022

# Debian already has packages called peg, pegsolitaire and peg-solitaire.
NAME=peg-crazy8
# Relative, so that no space in the checkout's path can reach the linker's flags.
WORK=dist/work

if ! { who=$(git config user.name) && email=$(git config user.email); }; then
	echo "the .deb needs a maintainer: set user.name and user.email with git config" >&2
	exit 1
fi
MAINTAINER="$who <$email>"
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct)}

rm -rf dist
mkdir -p $WORK
trap 'rm -rf $WORK' EXIT
go build -trimpath -buildmode=pie -ldflags='-s -w -bindnow' -o $WORK/bin/ ./src/cmd/peg ./src/cmd/crazy8
VERSION=$($WORK/bin/peg --version | cut -d' ' -f2)
KIT=$WORK/$NAME-$VERSION
export NAME WORK MAINTAINER SOURCE_DATE_EPOCH VERSION KIT

sh tools/package/stage.sh $WORK/bin "$KIT"
sh tools/package/notices.sh >"$KIT/NOTICES.txt"
tar -C $WORK --sort=name --owner=0 --group=0 --numeric-owner --mtime="@$SOURCE_DATE_EPOCH" \
	-czf "dist/$NAME-$VERSION-linux-$(go env GOARCH).tar.gz" "$NAME-$VERSION"
sh tools/package/debian/build.sh
sh tools/package/windows/build.sh
ls dist/$NAME*
