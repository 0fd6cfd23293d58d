#!/bin/sh
# Outside the checkout, explains one example with the packaged crates, with a Git install and with
# the site archive. All three must give the same answer. Run by make check-release.
set -eu

checkout=$PWD
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cd "$scratch"
for archive in "$checkout"/target/artifacts/*; do tar -xzf "$archive"; done
cp "$checkout/static/examples/terraform-plan.txt" example.txt
export CARGO_TARGET_DIR="$scratch/target"

# install_and_explain FOLDER CARGO-ARGUMENT...
install_and_explain() {
  root=$1
  shift
  cargo install --quiet --debug --root "$root" "$@"
  "$root/bin/whydiff" explain example.txt >"$root.txt"
  grep -q '^  real ' "$root.txt"
  echo "$root: $(head -n 1 "$root.txt")"
}

install_and_explain crates --path "whydiff-$version" \
  --config "patch.crates-io.whydiff-core.path=\"whydiff-core-$version\""
git clone --quiet --bare "$checkout" whydiff.git
install_and_explain git --git "file://$scratch/whydiff.git" whydiff
cmp crates.txt git.txt

node "$checkout/scripts/check-site.mjs" "whydiff-site-$version" example.txt "$(head -n 1 git.txt)"
