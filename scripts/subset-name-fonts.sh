#!/bin/sh
# Rebuilds game/shareimage/namefont/fonts from Debian's fonts-noto-core and fonts-noto-cjk.
# Needs hb-subset (libharfbuzz-bin) and python3. Usage: scripts/subset-name-fonts.sh [FONT_DIRECTORY]
# NotoEmoji.woff is files/noto-emoji-emoji-600-normal.woff of the npm package @fontsource/noto-emoji, unchanged.
set -eu
fonts=${1:-/usr/share/fonts}
output_directory=game/shareimage/namefont/fonts

for script in '' Arabic Armenian Bengali Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada Khmer Lao Malayalam Myanmar \
	Oriya Sinhala Tamil Telugu Thaana Thai; do
	hb-subset --no-hinting --unicodes='*' --output-file="$output_directory/NotoSans$script.ttf" \
		"$fonts/truetype/noto/NotoSans$script-Bold.ttf"
done

# The whole CJK font has 17 MB. Keep the characters of the national standards of China, Taiwan, Japan and Korea.
python3 -c '
print(" ")
for encoding, last_lead_byte in ("gb2312", 0xF7), ("big5", 0xC6), ("euc_jp", 0xF4), ("euc_kr", 0xC8):
    for lead_byte in range(0xA1, last_lead_byte + 1):
        print("".join(bytes([lead_byte, byte]).decode(encoding, "ignore") for byte in range(0x40, 0xFF)))
' | hb-subset --no-hinting --layout-features='' --face-index=2 --text-file=- --output-file="$output_directory/NotoSansCJK.otf" \
	"$fonts/opentype/noto/NotoSansCJK-Bold.ttc"
