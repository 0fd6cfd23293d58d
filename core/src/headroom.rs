//! Makes wasm memory grow in a few large steps.
//!
//! The allocator grows it by only what it lacks, and V8 may collect all its garbage at each step.
//! Over a large input those thousands of steps take several times as long as the work.

/// Has the allocator hold this much free memory.
pub fn reserve(bytes: usize) {
    if cfg!(target_arch = "wasm32") {
        let mut block = Vec::<u8>::new();
        // If there is no room, the allocation that really needs it will say so.
        let _ = block.try_reserve_exact(bytes);
        std::hint::black_box(block);
    }
}

/// Keeps a share of all memory free. For loops that allocate a little at a time.
pub fn keep() {
    #[cfg(target_arch = "wasm32")]
    {
        const PAGE_BYTES: usize = 64 << 10;
        reserve(std::arch::wasm32::memory_size::<0>() * (PAGE_BYTES / 16));
    }
}
