#!/bin/sh
# Double-click to play on macOS. Terminal stays open afterwards, so an error can be read.
if ! command -v python3 >/dev/null; then
    echo "Wordle PG needs Python 3.10 or newer. Get it from python.org." >&2
    exit 1
fi
exec python3 "$(dirname "$0")/../../main.py" "$@"
