#!/bin/sh
# Stands in for jpackage's launcher, which asks rpm and dpkg where it is at every start.
application=$(dirname "$(readlink -f "$0")")/..
if [ $# -eq 0 ] || [ -f "$1" ]; then
  options='@WINDOW@'
else
  options='@SUBCOMMAND@'
fi
exec "$application/lib/runtime/bin/java" $options -m @MAIN@ "$@"
