//! A quick content hash. It only orders and rules out: equality is always confirmed on the values,
//! so crafted collisions cost a comparison each and change no result.

const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

pub fn mix(state: u64, word: u64) -> u64 {
    (state.rotate_left(23) ^ word).wrapping_mul(MULTIPLIER)
}

pub fn mix_text(state: u64, text: &str) -> u64 {
    let (words, rest) = text.as_bytes().as_chunks::<8>();
    let state = words.iter().fold(state, |state, word| mix(state, u64::from_le_bytes(*word)));
    let tail = rest.iter().fold(rest.len() as u64, |tail, &byte| tail << 8 | u64::from(byte));
    mix(state, tail)
}

pub fn finish(state: u64) -> u32 {
    (state >> 32) as u32
}
