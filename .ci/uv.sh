# Sourced by the scripts here. Gives them uv, and a folder `$scratch` that goes when they end.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if ! command -v uv >/dev/null; then
    python3 -m venv "$scratch/tools"
    "$scratch/tools/bin/pip" install --quiet uv
    uv() { "$scratch/tools/bin/uv" "$@"; }
fi
