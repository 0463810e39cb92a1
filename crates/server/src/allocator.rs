//! Making the system's allocator give back what a large request has used.

/// Once it has seen large blocks, glibc keeps up to 64 MB of freed memory for each thread, so a few
/// large pictures would leave the server holding hundreds. Fixed thresholds turn that off.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
pub fn return_large_blocks() {
    for (threshold, bytes) in [(libc::M_MMAP_THRESHOLD, 2 << 20), (libc::M_TRIM_THRESHOLD, 4 << 20)]
    {
        // SAFETY: it takes two integers, and locks the allocator while it stores them.
        unsafe { libc::mallopt(threshold, bytes) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_large_blocks() {}
