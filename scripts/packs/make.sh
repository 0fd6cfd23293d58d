#!/bin/sh
# Rebuilds core/data/packs from real providers. Needs micromamba, npm, python3 and Linux.
set -eu
cd "$(dirname "$0")/../.."
. scripts/tools.sh

providers="aws=6.46.0 azurerm=4.74.0 google=7.33.0 helm=3.1.2 kubernetes=3.1.0"
sdks="@pulumi/aws@7.48.0 @pulumi/azure@6.40.0 @pulumi/gcp@10.1.0"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

packages=opentofu=1.11.5
required=
for provider in $providers; do
  packages="$packages terraform-provider-$provider"
  required="$required
    ${provider%=*} = { source = \"registry.terraform.io/hashicorp/${provider%=*}\" }"
done
cat >"$work/main.tf" <<END
terraform {
  required_providers {$required
  }
}
# Using the built-in provider brings its schema in too.
resource "terraform_data" "any" {}
END

# shellcheck disable=SC2086 # Each is a list of words.
{
  micromamba create --yes --quiet --prefix "$work/env" --override-channels -c conda-forge $packages
  npm pack --silent --pack-destination "$work" $sdks >/dev/null
}

tofu() {
  scripts/loopback-only.sh "$work/env/bin/tofu" -chdir="$work" "$@"
}
tofu init -plugin-dir "$work/env/plugins" >/dev/null
tofu providers schema -json >"$work/schema.json"
tofu version -json >"$work/versions.json"
rm -f core/data/packs/*.pack
python3 -B scripts/packs/write.py "$work/schema.json" "$work/versions.json" "$work" core/data/packs
