use std::fmt::Display;

/// A value for one of a message's variables.
#[derive(Clone, Copy)]
pub enum Argument<'a> {
    /// Chooses a plural form, and is shown with its digits grouped.
    Number(f64),
    /// Shown as it is, and never read as markup.
    Text(&'a dyn Display),
}

/// Any of Rust's numbers.
pub trait Number: Copy {
    fn to_f64(self) -> f64;
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Number for $number {
            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, f32, f64);

impl<T: Number> Number for &T {
    fn to_f64(self) -> f64 {
        T::to_f64(*self)
    }
}
