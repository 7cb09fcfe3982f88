#!/usr/bin/env bash
# Installs the programs that the tests run, where they are missing.
set -euo pipefail

has_command() { command -v "$1" >/dev/null; }
path_exists() { compgen -G "$1" >/dev/null; }

apt=() brew=()
if ! { [ -n "${CHROMIUM:-}" ] || has_command chromium || has_command chromium-browser || has_command google-chrome ||
	path_exists '/Applications/Google Chrome.app'; }; then
	apt+=(chromium) brew+=(google-chrome)
fi
if ! has_command pdftotext; then
	apt+=(poppler-utils) brew+=(poppler)
fi
if ! { has_command soffice && { path_exists '/usr/lib*/libreoffice/program/libswlo.so' || ! has_command apt-get; }; }; then
	apt+=(libreoffice-writer) brew+=(libreoffice)
fi
if ! { has_command initdb || path_exists '/usr/lib/postgresql/*/bin/initdb' ||
	path_exists '/opt/homebrew/opt/postgresql*/bin/initdb' || path_exists '/usr/local/opt/postgresql*/bin/initdb'; }; then
	apt+=(postgresql) brew+=(postgresql@17)
fi
# Firefox and WebKit are tested on Linux only.
if has_command apt-get; then
	has_command firefox-esr || apt+=(firefox-esr)
	has_command WebKitWebDriver || apt+=(webkit2gtk-driver)
	has_command xvfb-run && has_command xauth || apt+=(xvfb xauth)
	path_exists '/usr/lib/*/dri/swrast_dri.so' && path_exists '/usr/lib/*/libEGL.so.1' && path_exists '/usr/lib/*/libGLESv2.so.2' ||
		apt+=(libgl1-mesa-dri libegl1 libgles2)
fi
[ ${#apt[@]} -gt 0 ] || exit 0

if has_command apt-get; then
	echo "The tests need programs that are missing. Installing with apt: ${apt[*]}"
	sudo=$([ "$(id -u)" = 0 ] || echo sudo)
	$sudo apt-get update -qq
	$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${apt[@]}"
elif has_command brew; then
	echo "The tests need programs that are missing. Installing with Homebrew: ${brew[*]}"
	brew install "${brew[@]}"
else
	echo "The tests need these programs, and there is neither apt nor Homebrew. Install: ${apt[*]}" >&2
	exit 1
fi
