#!/bin/sh
# Rewrites constraints.txt from the versions that uv has locked. Run `uv lock --upgrade` first to move them on.
set -eu
cd "$(dirname "$0")/.."
pins=$(uv export -q --all-extras --no-hashes --no-emit-project --no-annotate --no-header)
printf '%s\n' "# The versions that CI and the Docker image install. Written by scripts/pin_dependencies.sh." "$pins" >constraints.txt
