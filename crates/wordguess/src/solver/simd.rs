//! The inner loops work on fixed-size arrays, which the compiler turns into vector instructions.

use std::ops::{Deref, DerefMut};

/// How many guesses are handled together.
pub const LANES: usize = 64;

/// One value for each guess of a block, on its own cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Line<T>(pub [T; LANES]);

impl<T: Copy> Line<T> {
    #[inline(always)]
    pub fn splat(value: T) -> Self {
        Self([value; LANES])
    }

    /// Replaces each lane by what `update` makes of its index and value.
    #[inline(always)]
    pub fn update(&mut self, update: impl Fn(usize, T) -> T) {
        for lane in 0..LANES {
            self.0[lane] = update(lane, self.0[lane]);
        }
    }
}

impl<T> Deref for Line<T> {
    type Target = [T; LANES];

    #[inline(always)]
    fn deref(&self) -> &[T; LANES] {
        &self.0
    }
}

impl<T> DerefMut for Line<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T; LANES] {
        &mut self.0
    }
}

/// An integer that can hold a pattern of marks in base three: a byte for up to five letters.
pub trait Cell: Copy + Eq + From<bool> + Into<u16> {
    fn narrow(pattern: u16) -> Self;

    /// One more if `yes`. It wraps, because a check for overflow would stop vectorisation.
    fn count(self, yes: bool) -> Self;
}

impl Cell for u8 {
    #[inline(always)]
    fn narrow(pattern: u16) -> Self {
        pattern as u8
    }

    #[inline(always)]
    fn count(self, yes: bool) -> Self {
        self.wrapping_add(yes.into())
    }
}

impl Cell for u16 {
    #[inline(always)]
    fn narrow(pattern: u16) -> Self {
        pattern
    }

    #[inline(always)]
    fn count(self, yes: bool) -> Self {
        self.wrapping_add(yes.into())
    }
}

/// Runs `work`, and all that is inlined into it, with AVX2 where the processor has it. Other
/// targets use the vectors that they were built for: NEON, or SIMD128 in a browser.
#[inline(always)]
#[allow(unsafe_code, reason = "AVX2 cannot be chosen at run time in safe code")]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has just been found to support AVX2.
        return unsafe { with_avx2(work) };
    }
    work()
}
