#!/usr/bin/env bash
# Renders resources/icons/icon.svg for each system. Needs Debian's librsvg2-bin, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "$0")/../resources/icons"

mkdir -p png
for size in 16 32 48 128 256 512; do
  rsvg-convert --width "$size" --output "png/${size}x${size}.png" icon.svg
done
icotool --create --output icon.ico png/{16x16,32x32,48x48}.png --raw png/256x256.png
png2icns icon.icns png/{16x16,32x32,128x128,256x256,512x512}.png
