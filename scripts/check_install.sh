#!/usr/bin/env bash
# Installs Erstwhile as a user would, from a wheel and from a git URL (the last commit), and tries the demo of each,
# outside the checkout. Needs uv. Neo4j's jars come from the usual cache.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset VIRTUAL_ENV PYTHONPATH

try() {
    uv venv -q "$1"
    uv pip install -q --python "$1" --constraint "$checkout/constraints.txt" "$2"
    local bin="$1/bin"
    [ -d "$bin" ] || bin="$1/Scripts"
    "$bin/python" -I "$checkout/scripts/try_demo.py" "$bin/erstwhile" "$1-data"
    echo "Installed from $1, it serves the demo, the explorer and GraphiQL."
}

# The wheel is built from the source archive, so a file that is missing from either is noticed.
uv build -q --out-dir dist "$checkout"
try wheel "$work"/dist/erstwhile-*.whl
try git "erstwhile @ git+file://$checkout"
