#!/bin/sh
# Double-click this file on a Mac to start Heist. It also runs on Linux, and passes any arguments to `heist`.
# The first start puts uv, which fetches Python and the libraries, in .launcher/. Later starts use no network.

folder=$(cd "$(dirname "$0")" && pwd)
kept=$folder/.launcher
python=$kept/venv/bin/python

stop() {
  [ -z "$1" ] || echo "$1"
  printf 'Press Return to close this window. '
  read -r _
  exit 1
}

install() {
  mkdir -p "$kept" 2>/dev/null || stop "Heist cannot write to this folder, so move it into your home folder and start again."
  echo "Setting up Heist. This needs the internet, and happens once."
  PATH=$kept:$PATH:$HOME/.local/bin:/opt/homebrew/bin:/usr/local/bin
  if ! command -v uv >/dev/null; then
    curl -LsSf https://astral.sh/uv/0.13.15/install.sh | UV_UNMANAGED_INSTALL=$kept sh -s -- --quiet
  fi
  command -v uv >/dev/null ||
    stop "Heist could not fetch uv, so connect to the internet, or install it from https://docs.astral.sh/uv/, and start again."
  uv venv --quiet --clear --no-project --python '>=3.11,<3.15' "$kept/venv" ||
    stop "Heist could not fetch Python, so connect to the internet and start again."
  (cd "$folder" && uv pip install --quiet --python "$python" --only-binary :all: -r requirements.txt) ||
    stop "Heist could not fetch its libraries, so connect to the internet, check that this is macOS 13 or later, and start again."
  cp "$folder/requirements.txt" "$kept/venv/installed.txt"
}

[ -f "$folder/requirements.txt" ] || stop "This file works only inside Heist's folder, so put it back there and start again."
{ [ -x "$python" ] && cmp -s "$folder/requirements.txt" "$kept/venv/installed.txt"; } || install

HEIST_LAUNCHER=$folder/$(basename "$0") PYTHONPATH=$folder "$python" -P -m heist_service "$@" || stop
