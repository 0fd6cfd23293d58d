#!/bin/sh
# Runs a command from the top of the checkout, with the tools that setup.sh installs on PATH.
set -eu
cd "$(dirname "$0")/.."
. scripts/tools.sh
exec "$@"
