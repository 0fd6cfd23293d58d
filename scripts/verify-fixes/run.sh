#!/bin/sh
# Applies whydiff's own snippets with real OpenTofu and Pulumi. Needs micromamba and Linux.
set -eu
cd "$(dirname "$0")/../.."
. scripts/tools.sh

tools=$cache/verify-fixes
if [ ! -e "$tools/ready" ]; then
  micromamba create --yes --quiet --prefix "$tools" --override-channels -c conda-forge \
    opentofu=1.11.5 pulumi-core=3.125.0 pulumi-sdk-python=3.125.0 python=3.11 pip
  "$tools/bin/pip" install --quiet --root-user-action ignore pulumi==3.125.0
  touch "$tools/ready"
fi

cargo build --quiet -p whydiff
PATH=$tools/bin:${CARGO_TARGET_DIR:-$PWD/target}/debug:$PWD/scripts/verify-fixes:$PATH
exec scripts/loopback-only.sh python3 -B scripts/verify-fixes/verify.py
