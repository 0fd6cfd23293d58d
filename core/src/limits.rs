//! The sizes past which input is refused.

/// The most text that one explanation reads, over all its sources.
pub const MAX_INPUT_BYTES: usize = 256 << 20;

/// The most lines in one source that is not plain JSON. Each takes memory, however short it is.
pub const MAX_LINES: usize = 16_000_000;

/// The deepest nesting of lists and maps, embedded documents included.
pub const MAX_DEPTH: usize = 120;

/// The most that a link may unpack to.
pub const MAX_LINK_BYTES: usize = 32 << 20;

/// How many times its own size the aliases of a YAML text may add to it.
pub const MAX_ALIAS_GROWTH: usize = 100;

/// The most that they may add to any text.
pub const MAX_ALIAS_BYTES: usize = 16 << 20;
