#!/bin/sh
# Double-click this file on a Mac to start Heist. It also runs on Linux, and passes any arguments to `heist`.
# The first start fetches uv, Python and the libraries. They go in the user's own data folder, which no cloud drive
# syncs. Later starts use no network.

folder=$(cd "$(dirname "$0")" && pwd)
if [ "$(uname)" = Darwin ]; then
  kept="$HOME/Library/Application Support/heist-launcher"
  own_python=--managed-python # A search for the Mac's own Python would open the dialog that installs the developer tools.
else
  kept=${XDG_DATA_HOME:-$HOME/.local/share}/heist-launcher
  own_python=
fi
python=$kept/venv/bin/python

stop() {
  [ -z "$1" ] || echo "$1"
  printf 'Press Return to close this window. '
  read -r _
  exit 1
}

install() {
  mkdir -p "$kept" 2>/dev/null || stop "Heist cannot make $kept, so check that the disk has room and start again."
  echo "Setting up Heist. This needs the internet, and happens once."
  PATH=$kept:$PATH:$HOME/.local/bin:/opt/homebrew/bin:/usr/local/bin
  if ! command -v uv >/dev/null; then
    curl -LsSf https://astral.sh/uv/0.13.15/install.sh | UV_UNMANAGED_INSTALL="$kept" sh -s -- --quiet
  fi
  command -v uv >/dev/null ||
    stop "Heist could not fetch uv, so connect to the internet, or install it from https://docs.astral.sh/uv/, and start again."
  uv venv --quiet --clear --no-project $own_python --python '>=3.11,<3.15' "$kept/venv" ||
    stop "Heist could not fetch Python, so connect to the internet and start again."
  (cd "$folder" && uv pip install --quiet --python "$python" --only-binary :all: -r requirements.txt) ||
    stop "Heist could not fetch its libraries, so connect to the internet, check that this is macOS 13 or later, and start again."
  cp "$folder/requirements.txt" "$kept/venv/installed.txt"
}

[ -f "$folder/requirements.txt" ] || stop "This file works only inside Heist's folder, so put it back there and start again."
{ [ -x "$python" ] && cmp -s "$folder/requirements.txt" "$kept/venv/installed.txt"; } || install

HEIST_LAUNCHER=$folder/$(basename "$0") PYTHONPATH=$folder "$python" -P -m heist_service "$@" || stop
