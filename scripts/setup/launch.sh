#!/bin/sh
# Runs Electron on Linux, and says what to do if it cannot start its sandbox.
# In the tar this is `stavka`; elsewhere STAVKA_PROGRAM names the binary.
program=${STAVKA_PROGRAM:-"$(dirname "$(readlink -f "$0")")/stavka-bin"}
helper="$(dirname "$program")/chrome-sandbox"

"$program" "$@"
status=$?

# Chromium gives up by SIGTRAP or SIGABRT.
if [ "$status" -eq 133 ] || [ "$status" -eq 134 ]; then
  if [ "$(stat -c %u:%a "$helper" 2>/dev/null)" != 0:4755 ]; then
    quoted="'$(printf %s "$helper" | sed "s/'/'\\\\''/g")'"
    cat >&2 <<END

[stavka] If the message above speaks of the sandbox: this system, like Ubuntu 24.04, denies
programs the user namespaces that it needs. Let its helper make them, once, and start again:

  sudo chown root:root $quoted
  sudo chmod 4755 $quoted

END
  fi
fi
exit "$status"
