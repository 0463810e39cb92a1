use parlour_game::Rng;
use parlour_klondike::{Deal, Draw, Position, Scoring};

use super::*;

/// The room that the table leaves on a phone, upright and on its side, with a panel open, and on
/// desktops.
const ROOMS: [(f64, f64); 7] = [
    (320.0, 400.0),
    (360.0, 530.0),
    (360.0, 230.0),
    (530.0, 360.0),
    (530.0, 290.0),
    (1280.0, 690.0),
    (2560.0, 1330.0),
];

fn layouts() -> impl Iterator<Item = Layout> {
    let both_hands = |(width, height)| {
        [false, true].map(|mirrored| Layout::new(Size { width, height }, mirrored))
    };
    ROOMS.into_iter().flat_map(both_hands)
}

/// Positions of random play that puts nothing up, so that the columns grow long.
fn positions() -> impl Iterator<Item = Position> {
    (0..40).map(|number| {
        let mut position = Position::new(&Deal::numbered(number, Draw::One, Scoring::None));
        let mut rng = Rng::new(number.into());
        for _ in 0..10 * number {
            let mut moves = position.legal_moves();
            moves.retain(|mv| !matches!(mv.target(), Some(Pile::Foundation(_))));
            if let Some(&mv) = rng.pick(&moves) {
                position.apply(mv).unwrap();
            }
        }
        position
    })
}

#[test]
fn every_card_lies_on_the_baize_clear_of_the_footer_and_of_other_piles() {
    for position in positions() {
        for layout in layouts() {
            let baize = Rect::new(Point::default(), layout.room);
            let margin = layout.slot(Pile::Column(Column::ALL[0])).x;
            let footer = Rect {
                start: Point::new(margin, layout.room.height - layout.footer),
                end: baize.end - Point::new(margin, 0.0),
            };
            for pile in Pile::all() {
                let area = layout.extent(&position, pile);
                assert!(area.overlap(footer) < 0.01, "{layout:?}");
                assert!(baize.contains(area.start) && baize.contains(area.end), "{layout:?}");
                for other in Pile::all().filter(|&other| other != pile) {
                    assert_eq!(area.overlap(layout.extent(&position, other)), 0.0, "{layout:?}");
                }
            }
        }
    }
}

#[test]
fn a_press_on_the_strip_of_a_card_finds_that_card() {
    for position in positions() {
        for (layout, column) in layouts().flat_map(|it| Column::ALL.map(|column| (it, column))) {
            for layout in [layout, layout.spreading(Some(column))] {
                let pile = Pile::Column(column);
                for (card, corner) in layout.places(&position, pile) {
                    let spot = layout.spot(&position, corner + Point::new(5.0, 0.5));
                    assert_eq!(spot, Some(Spot { pile, card: Some(card) }), "{layout:?}");
                }
            }
        }
    }
}

#[test]
fn a_sliver_of_a_pile_that_takes_the_card_beats_most_of_one_that_does_not() {
    let layout = Layout::new(Size { width: 1280.0, height: 690.0 }, false);
    let mut drops = 0;
    for position in positions() {
        let Some(&card) = position.waste().last() else { continue };
        if let [target @ Pile::Column(_)] = position.targets(card)[..] {
            let aside = layout.top(&position, target) + Point::new(0.9 * layout.card.width, 0.0);
            assert_eq!(layout.landing(&position, card, aside), Some(target));
            drops += 1;
        }
        assert_eq!(layout.landing(&position, card, layout.place(&position, card)), None);
    }
    assert!(drops > 0);
}
