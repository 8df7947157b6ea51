#!/bin/sh
# Installs the system packages that are missing, or says exactly what to run.
#   venv   Python's venv module, which Debian packs apart
#   print  Pango, and harfbuzz-subset, without which printing takes three times as long
#   test   Chromium for the workbench's tests, Poppler as a second PDF renderer, and pdf.js as a
#          second program that saves forms
set -eu

has() { command -v "$1" >/dev/null 2>&1; }

has_library() {
    if [ "$(uname)" = Darwin ]; then
        has brew && ls "$(brew --prefix)/lib/lib$1".*dylib >/dev/null 2>&1
    else
        PATH="$PATH:/sbin:/usr/sbin" ldconfig -p 2>/dev/null | grep -q "lib$1\.so"
    fi
}

apt="" brew=""
want() { apt="$apt $1" brew="$brew $2"; }

case "$1" in
venv) want python3-venv python ;;
print)
    has_library pangoft2-1.0 || want "libpango-1.0-0 libpangoft2-1.0-0" pango
    has_library harfbuzz-subset || want libharfbuzz-subset0 harfbuzz
    ;;
test)
    has pdftoppm || want poppler-utils poppler
    has chromium || want chromium ""
    [ -d /usr/share/javascript/pdf ] || want libjs-pdf ""
    ;;
esac
[ -n "$apt" ] || exit 0

if has apt-get; then
    sudo=""
    [ "$(id -u)" = 0 ] || sudo="sudo "
    command="${sudo}apt-get update -q && ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends$apt"
elif has brew; then
    [ -n "${brew# }" ] || exit 0
    command="brew install$brew"
elif has dnf; then
    command="sudo dnf install$brew"
else
    command=""
fi

if [ -n "$command" ]; then
    echo "Installing:$apt"
    sh -c "$command" && exit 0
    echo "That failed. Run this yourself, then try again: $command" >&2
else
    echo "Install these with your package manager, then try again:$brew (Debian:$apt)" >&2
fi
# Only Pango and venv are indispensable. Tests that lack a program skip, except in CI.
[ "$1" != venv ] && has_library pangoft2-1.0
