//! The square that is cut from a picture. It never leaves the picture.

use parlour_web_pictures::Region;

pub const MAX_ZOOM: f64 = 6.0;

/// Lengths are in the picture's own pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    width: f64,
    height: f64,
    centre: (f64, f64),
    zoom: f64,
}

impl Framing {
    /// The largest square, in the middle.
    pub fn new((width, height): (u32, u32)) -> Self {
        let (width, height) = (f64::from(width), f64::from(height));
        Self { width, height, centre: (width / 2.0, height / 2.0), zoom: 1.0 }
    }

    pub fn zoom(self) -> f64 {
        self.zoom
    }

    pub fn zoomed_to(self, zoom: f64) -> Self {
        Self { zoom: zoom.clamp(1.0, MAX_ZOOM), ..self }.moved(0.0, 0.0)
    }

    /// Moves the square by fractions of its own side.
    pub fn moved(self, right: f64, down: f64) -> Self {
        let side = self.side();
        let within = |at: f64, length: f64| at.min(length - side / 2.0).max(side / 2.0);
        let (x, y) = (self.centre.0 + right * side, self.centre.1 + down * side);
        Self { centre: (within(x, self.width), within(y, self.height)), ..self }
    }

    /// The picture's left, top, width and height, as percentages of the square.
    pub fn picture_box(self) -> [f64; 4] {
        let (x, y) = self.corner();
        [-x, -y, self.width, self.height].map(|length| length * 100.0 / self.side())
    }

    pub fn region(self) -> Region {
        let (x, y) = self.corner();
        let side = (self.side() as u32).max(1);
        Region { x: x as u32, y: y as u32, width: side, height: side }
    }

    fn side(self) -> f64 {
        self.width.min(self.height) / self.zoom
    }

    fn corner(self) -> (f64, f64) {
        (self.centre.0 - self.side() / 2.0, self.centre.1 - self.side() / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use parlour_game::Rng;

    use super::*;

    #[test]
    fn a_panorama_starts_at_its_middle() {
        let region = Framing::new((1440, 360)).region();
        assert_eq!(region, Region { x: 540, y: 0, width: 360, height: 360 });
    }

    #[test]
    fn no_gesture_takes_the_square_off_the_picture() {
        let mut rng = Rng::new(1);
        let mut between = |low: f64, high: f64| low + rng.below(1000) as f64 * (high - low) / 999.0;
        for (width, height) in [(1, 1), (16, 16), (1, 900), (1441, 359), (8000, 6000)] {
            let mut framing = Framing::new((width, height));
            for _ in 0..2000 {
                framing = framing.moved(between(-3.0, 3.0), between(-3.0, 3.0));
                framing = framing.zoomed_to(between(0.0, 9.0));
                let region = framing.region();
                assert!(region.width >= 1 && region.width == region.height, "{region:?}");
                assert!(region.x + region.width <= width && region.y + region.height <= height);
            }
        }
    }
}
