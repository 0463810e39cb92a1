use std::ops::{Add, Sub};

/// In CSS pixels from the baize's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub start: Point,
    pub end: Point,
}

impl Point {
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn distance(self, other: Self) -> f64 {
        let Self { x, y } = self - other;
        (x * x + y * y).sqrt()
    }

    pub fn rounded(self) -> Self {
        Self::new(self.x.round(), self.y.round())
    }

    /// As a CSS transform. Whole pixels keep a card sharp, and spare the page printing floats.
    pub fn translation(self) -> String {
        format!("translate({}, {})", px(self.x), px(self.y))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Rect {
    pub fn new(start: Point, size: Size) -> Self {
        Self { start, end: start + Point::new(size.width, size.height) }
    }

    pub fn size(self) -> Size {
        Size { width: self.end.x - self.start.x, height: self.end.y - self.start.y }
    }

    pub fn contains(self, Point { x, y }: Point) -> bool {
        (self.start.x..=self.end.x).contains(&x) && (self.start.y..=self.end.y).contains(&y)
    }

    pub fn widened(self, each_side: f64) -> Self {
        let margin = Point::new(each_side, 0.0);
        Self { start: self.start - margin, end: self.end + margin }
    }

    /// The area that both cover.
    pub fn overlap(self, other: Self) -> f64 {
        let width = self.end.x.min(other.end.x) - self.start.x.max(other.start.x);
        let height = self.end.y.min(other.end.y) - self.start.y.max(other.start.y);
        width.max(0.0) * height.max(0.0)
    }
}

pub fn px(length: f64) -> String {
    format!("{}px", length.round() as i32)
}
