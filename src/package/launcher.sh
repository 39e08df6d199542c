#!/bin/sh
# Stands in for jpackage's launcher, which asks rpm and dpkg where it is at every start.
application=$(dirname "$(readlink -f "$0")")/..
exec "$application/lib/runtime/bin/java" @OPTIONS@ -m @MAIN@ "$@"
