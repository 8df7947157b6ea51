#!/bin/sh
# compare.sh BASE OUT [TARGET...]
# Builds the targets as they were at BASE (a commit, branch or tag), and prints as Markdown how the
# build in OUT differs. The pictures go to OUT/changes.
# In playaid's own repository, set CODE_OF_BASE=1 to make the old build with the code of BASE.
set -eu
base=$1 out=$2
shift 2
[ $# -gt 0 ] || set -- .

# macOS keeps DYLD_ variables from a shell script, so the caller cannot pass this one.
if [ "$(uname)" = Darwin ] && command -v brew >/dev/null; then
    DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"
    export DYLD_FALLBACK_LIBRARY_PATH
fi

commit_of() { git rev-parse --quiet --verify --end-of-options "$1^{commit}"; }

# A CI checkout has other branches only as origin/NAME, and a shallow one does not have them at all.
# The fetch has no --depth, which would cut the clone's history short for the steps that follow.
find_base() {
    commit_of "$base" || commit_of "origin/$base" ||
        { git fetch --quiet --no-tags origin -- "${base#origin/}" && commit_of FETCH_HEAD; }
}

build_old() {
    if [ -z "${CODE_OF_BASE:-}" ]; then
        playaid build --all "$@"
    elif [ -f generator/__main__.py ]; then # up to 0.2.0, the folder itself is the package
        python -m generator build "$@"
    else
        PYTHONPATH=generator python -m playaid build "$@"
    fi
}

old=$(mktemp -d)
trap 'rm -rf "$old"' EXIT
mkdir "$old/tree" "$old/output"

# For a branch's first push, GitHub gives zeros as the commit before.
if [ -z "$(printf %s "$base" | tr -d 0)" ]; then
    printf 'There is no earlier commit to compare with, so every pack shows as added.\n\n'
elif commit=$(find_base); then
    git -C "$(git rev-parse --show-toplevel)" archive "$commit" | tar -x -C "$old/tree"
    here="$old/tree/$(git rev-parse --show-prefix)"
    for target in "$@"; do
        (cd "$here" && build_old "$target" -o "$old/output") >&2 ||
            printf 'Not everything could be built before this change, so some packs or files show as added.\n\n'
    done
else
    printf 'The base "%s" is neither in this clone nor at its origin, so every pack shows as added.\n\n' "$base"
fi
playaid diff "$old/output" "$out" -o "$out/changes"
