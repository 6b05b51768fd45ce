# shellcheck shell=bash disable=SC2154
# Sets up Windows Python under Wine as `python`, in the folder $scratch. Needs micromamba and Debian.
# First set `wanted` to an extra of pyproject.toml, and the packages that only Windows adds to it.

if ! command -v wine >/dev/null; then
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends wine wine64
fi

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/prefix WINEDEBUG=-all LANG=C.UTF-8 WINEPATH="Z:$scratch/py/Library/bin"
# No installer prompts, and conda-forge's C runtime in place of Wine's.
export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=;ucrtbase=n,b'
trap 'wineserver -k || true; wineserver -w; rm -rf "$scratch"' EXIT

# Python 3.12 and later abort in Wine 8.
micromamba create -q -y -p "$scratch/py" --platform win-64 -c conda-forge python=3.11
rm -rf "$scratch/py/lib" # a stray twin of Lib
python3 -c '
import sys, tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
tools = [name for name in project["optional-dependencies"][sys.argv[1]] if project["name"] not in name]
print(*project["dependencies"], *tools, *sys.argv[2:], sep="\n")
' "${wanted[@]}" >"$scratch/requirements.txt"
python3 -m venv "$scratch/pip"
"$scratch/pip/bin/pip" install -q --no-compile --platform win_amd64 --python-version 3.11 \
  --only-binary :all: --target "$scratch/py/Lib/site-packages" -r "$scratch/requirements.txt"
wine winecfg -v win10 2>/dev/null

# Under Wine, Python's output must be a pipe.
python() { wine "$scratch/py/python.exe" "$@" </dev/null 2>&1 | cat; }
