#!/bin/sh
# Fuzzes each named target, or else all, for $MINUTES minutes. See docs/development.md.
set -eu
export LC_ALL=C
work=target/corpus
host=$(rustc --print host-tuple)

# Coverage counters need no nightly compiler. Naming the target keeps them out of build scripts.
flags=-Cpasses=sancov-module
for option in level=3 inline-8bit-counters pc-table; do
  flags="$flags -Cllvm-args=-sanitizer-coverage-$option"
done
RUSTFLAGS=$flags cargo build -p whydiff-fuzz --bin fuzzer --features libfuzzer --profile fuzz --target "$host"
cargo run --quiet -p whydiff-fuzz --bin seed $work

# The engine's short string literals are the words that its readers look for. They stand in for
# tracing comparisons, which more than doubles the time of a run.
grep -rhoE '"[] !#-[^-~]{2,40}"' core/src | sort -u >target/fuzz.dict

# shellcheck disable=SC2046 # Target names have no blanks.
[ $# -gt 0 ] || set -- $(ls $work)
for name; do
  FUZZ_TARGET=$name "target/$host/fuzz/fuzzer" "$work/$name" -dict=target/fuzz.dict \
    -max_total_time=$((${MINUTES:-15} * 60)) -max_len=8192 -timeout=10 -rss_limit_mb=1024 \
    -artifact_prefix="target/$name-" -print_final_stats=1
done
