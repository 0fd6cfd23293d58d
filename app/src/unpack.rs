//! Unpacks the worker's module. It ships as LZMA, which is a quarter smaller than the gzip that
//! static hosts offer.

use std::io::Read;

use gloo::timers::future::TimeoutFuture;
use gloo::utils::document;
use lzma_rust2::LzmaReader;

/// Small enough that typing is not held up.
const STEP_BYTES: u64 = 128 << 10;
const MEMORY_LIMIT_KB: u32 = 16 << 10;

/// None if the bytes are not a whole LZMA file.
pub async fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut reader = LzmaReader::new_mem_limit(packed, MEMORY_LIMIT_KB, None).ok()?;
    let mut bytes = Vec::new();
    while reader.by_ref().take(STEP_BYTES).read_to_end(&mut bytes).ok()? > 0 {
        // Timers in a hidden tab fire only once a second.
        if !document().hidden() {
            TimeoutFuture::new(0).await;
        }
    }
    Some(bytes)
}
