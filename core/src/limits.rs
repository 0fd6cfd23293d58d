//! The sizes past which input is refused.

/// The most text that one explanation reads, over all its sources.
pub const MAX_INPUT_BYTES: usize = 256 << 20;

/// The deepest nesting of lists and maps, embedded documents included.
pub const MAX_DEPTH: usize = 120;

/// The most that a link may unpack to.
pub const MAX_LINK_BYTES: usize = 32 << 20;

/// How many times as large as its text a YAML document may be, with every alias written out.
pub const MAX_ALIAS_GROWTH: usize = 100;
