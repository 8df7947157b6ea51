#!/bin/sh
# compare.sh BASE OUT [TARGET...]
# Builds the targets as they were at commit BASE, and prints as Markdown how the build in OUT
# differs. The pictures go to OUT/changes. OLD_PLAYAID is the command for the old build.
set -eu
base=$1 out=$2
shift 2

old=$(mktemp -d)
trap 'rm -rf "$old"' EXIT
mkdir "$old/tree" "$old/output"

has_base() { git cat-file -e "$base^{commit}" 2>/dev/null; }
[ -z "$base" ] || has_base || git fetch --quiet --depth=1 origin -- "$base" 2>/dev/null || true

if [ -n "$base" ] && has_base; then
    git -C "$(git rev-parse --show-toplevel)" archive "$base" | tar -x -C "$old/tree"
    here="$old/tree/$(git rev-parse --show-prefix)"
    [ $# -gt 0 ] || set -- .
    for target in "$@"; do
        # shellcheck disable=SC2086 # the command may be several words
        (cd "$here" && ${OLD_PLAYAID:-playaid} build "$target" -o "$old/output") >&2 ||
            printf 'Not everything could be built before this change, so some packs show as added.\n\n'
    done
else
    printf 'There is no earlier commit to compare with, so every pack shows as added.\n\n'
fi
playaid diff "$old/output" "$out" -o "$out/changes"
