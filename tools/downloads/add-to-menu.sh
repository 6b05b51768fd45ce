#!/bin/sh
# Puts Charlie Blackjack in your applications menu. Run it again if you move this folder.
# With --remove, takes it out again. Saved games are never touched.
set -eu
name=charlie-blackjack
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/$name.desktop
icon=$data/icons/hicolor/256x256/apps/$name.png

case "$*" in
  "") ;;
  --remove)
    rm -f "$entry" "$icon"
    echo "Charlie Blackjack is out of the menu."
    exit
    ;;
  *)
    echo "usage: add-to-menu.sh [--remove]" >&2
    exit 2
    ;;
esac

mkdir -p "$(dirname "$entry")" "$(dirname "$icon")"
cp "$here/$name.png" "$icon"
touch "$data/icons/hicolor" # so that a cache of the icons counts as stale
# The folder goes in Path, where only a backslash is special. In Exec, GLib fails on a % in it.
folder=$(printf '%s\n' "$here" | sed 's/\\/\\\\/g')
{
  grep -v '^Exec=' "$here/$name.desktop"
  # TryExec hides the entry once the folder is gone.
  printf '%s\n' "Exec=env ./$name" "Path=$folder" "TryExec=$folder/$name"
} >"$entry"
echo "Charlie Blackjack is in the menu."
