#!/bin/sh
# Runs a command in a Linux network namespace that has only loopback, with update checks off.
set -eu
export CHECKPOINT_DISABLE=1 PULUMI_SKIP_UPDATE_CHECK=true TF_CLI_CONFIG_FILE=/dev/null
exec unshare --map-root-user --net sh -c 'ip link set lo up && exec "$@"' sh "$@"
