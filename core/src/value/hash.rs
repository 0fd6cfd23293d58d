//! A quick content hash. It only orders and rules out: equality is always confirmed on the values,
//! so crafted collisions cost a comparison each and change no result.

const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

pub fn mix(state: u64, word: u64) -> u64 {
    (state.rotate_left(23) ^ word).wrapping_mul(MULTIPLIER)
}

#[inline(always)]
pub fn mix_text(state: u64, text: &str) -> u64 {
    let (words, rest) = text.as_bytes().as_chunks::<8>();
    let state = words.iter().fold(state, |state, word| mix(state, u64::from_le_bytes(*word)));
    let tail = rest.iter().fold(rest.len() as u64, |tail, &byte| tail << 8 | u64::from(byte));
    mix(state, tail)
}

/// Reads at most 16 bytes. For keys, which the values beside them mostly tell apart.
#[inline(always)]
pub fn mix_ends(state: u64, text: &str) -> u64 {
    let bytes = text.as_bytes();
    let ends = match (bytes.first_chunk(), bytes.last_chunk(), bytes) {
        (Some(first), Some(last), _) => mix(u64::from_le_bytes(*first), u64::from_le_bytes(*last)),
        (_, _, [first, .., last]) => u64::from(*first) << 8 | u64::from(*last),
        _ => bytes.first().map_or(0, |only| u64::from(*only)),
    };
    state ^ ends.rotate_left(8) ^ bytes.len() as u64
}

pub fn finish(state: u64) -> u32 {
    (state >> 32) as u32
}
