#!/bin/sh
# Stands in front of Electron in the deb and the AppImage, for what goes wrong before any of the app's code runs.

glibc=$(getconf GNU_LIBC_VERSION 2>/dev/null)
case "$glibc" in
  'glibc 2.'[12][0-9] | 'glibc 2.3'[0-3])
    # SQLite's binary would otherwise fail at the first login.
    problem="Premura richiede glibc 2.34 (Ubuntu 22.04, Debian 12 o successivi). Questo sistema ha $glibc: aggiornalo, oppure usa Premura dal browser."
    echo "$problem" >&2
    zenity --error --text "$problem" 2>/dev/null || kdialog --error "$problem" 2>/dev/null
    exit 1
    ;;
esac

if [ "$(id -u)" = 0 ]; then
  echo 'Come root Premura parte senza la sandbox di Chromium. Per lavorare, usa un utente normale.' >&2
  set -- --no-sandbox "$@"
fi

exec "$(readlink -f "$0").bin" "$@"
