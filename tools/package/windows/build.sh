#!/bin/sh
# Cross-builds the Windows zip. dist.sh runs it and sets its variables.
set -eu

mingw=x86_64-w64-mingw32
tmp=$WORK/windows
folder=$NAME-$VERSION
out=$tmp/$folder
mkdir -p "$out"

for_windows() { GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=$mingw-gcc "$@"; }

for game in peg crazy8; do
	go run ./tools/package/mkico "$KIT/$game.png" "$tmp/icon.ico"
	sed -e "s/@GAME@/$game/" -e "s/@TITLE@/$(sed -n 's/^Name=//p' "$KIT/$game.desktop")/" \
		-e "s/@VERSION@/$VERSION/" -e "s/@NUMBERS@/$(echo "${VERSION%%-*}" | tr . ,),0/" \
		tools/package/windows/game.rc >"$tmp/game.rc"
	$mingw-windres -I "$tmp" -I tools/package/windows "$tmp/game.rc" "$tmp/$game.o"
	# The resources go straight to the linker: a .syso would have to lie among the sources.
	for_windows go build -trimpath -tags static -ldflags="-s -w -H windowsgui -extldflags=$tmp/$game.o" \
		-o "$out/$game.exe" ./src/cmd/$game
	groff -man -Tascii -P-cbou "$KIT/$game.6" >"$out/$game.txt"
done
for_windows sh tools/package/notices.sh >"$out/NOTICES.txt"
sed -i 's/\r*$/\r/' "$out"/*.txt

touch -d "@$SOURCE_DATE_EPOCH" "$out"/*
(cd "$tmp" && zip -qX9 games.zip "$folder"/*)
mv "$tmp/games.zip" "dist/$folder-windows-amd64.zip"
