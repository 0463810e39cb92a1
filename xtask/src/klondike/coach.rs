//! How quick and how good the coach is, in each mode.

use std::collections::{BTreeMap, HashSet};
use std::time::Instant;

use anyhow::{bail, ensure};
use parlour_game::Rng;
use parlour_game::coach::{Coach, Files};
use parlour_klondike::coach::{Answer, Finding, GameSoFar, Grade, KlondikeCoach, Question};
use parlour_klondike::{Deal, Draw, Move, Pile, Position, Scoring};

use crate::timings::Timings;

/// Several seconds of work.
const SLICES: usize = 2500;

#[derive(Default)]
struct Tally {
    times: BTreeMap<String, Timings>,
    counts: BTreeMap<String, usize>,
}

pub fn run(games: u32) -> anyhow::Result<()> {
    for scoring in [Scoring::Standard, Scoring::Vegas] {
        for draw in [Draw::One, Draw::Three] {
            let mut tally = Tally::default();
            for seed in 0..games {
                for grade in Grade::ALL {
                    tally.new_deal(seed, draw, scoring, Some(grade))?;
                }
                let game = GameSoFar {
                    deal: tally.new_deal(seed, draw, scoring, None)?,
                    moves: Vec::new(),
                };
                tally.show_me(&game)?;
                tally.follow_hints(game.clone())?;
                tally.review_careless_play(game, &mut Rng::new(seed.into()))?;
            }
            println!("Draw {}, {scoring:?} scoring, {games} games", draw.cards());
            tally.print();
        }
    }
    Ok(())
}

impl Tally {
    /// Each question goes to a new coach, so no time is saved by memory.
    fn ask(&mut self, label: &str, question: Question) -> anyhow::Result<Answer> {
        let started = Instant::now();
        let answer = KlondikeCoach::default().answer(question, &Files::new(), SLICES);
        self.times.entry(label.to_owned()).or_default().0.push(started.elapsed());
        answer.map_err(anyhow::Error::msg)
    }

    fn count(&mut self, label: &str, amount: usize) {
        *self.counts.entry(label.to_owned()).or_default() += amount;
    }

    fn new_deal(
        &mut self,
        seed: u32,
        draw: Draw,
        scoring: Scoring,
        grade: Option<Grade>,
    ) -> anyhow::Result<Deal> {
        let label = format!("new deal, {}", grade.map_or("any grade", Grade::name));
        let answer = self.ask(&label, Question::NewDeal { seed, draw, scoring, grade })?;
        let Answer::NewDeal { deal, rating: Some(rating) } = answer else {
            bail!("no deal for seed {seed}")
        };
        if grade.is_none() {
            self.count(&format!("deals graded {}", rating.grade.name()), 1);
        }
        Ok(deal)
    }

    fn show_me(&mut self, game: &GameSoFar) -> anyhow::Result<()> {
        let Answer::ShowMe { moves, .. } = self.ask("show me", Question::ShowMe(game.clone()))?
        else {
            bail!("no line")
        };
        let mut position = Position::new(&game.deal);
        moves.into_iter().try_for_each(|mv| self.play("show me", &mut position, mv))?;
        ensure!(position.is_won(), "the line does not win deal {:?}", game.deal.number);
        Ok(())
    }

    fn follow_hints(&mut self, mut game: GameSoFar) -> anyhow::Result<()> {
        let mut position = Position::new(&game.deal);
        let mut seen = HashSet::new();
        while !position.is_won() {
            let piles: Vec<_> = Pile::all().map(|pile| position.cards(pile)).collect();
            let is_new = seen.insert((piles, position.cards_face_down()));
            ensure!(is_new, "hints go in a circle in deal {:?}", game.deal.number);
            let Answer::Hint { hint: Some(hint), .. } =
                self.ask("hint", Question::Hint(game.clone()))?
            else {
                bail!("no hint in deal {:?} after {:?}", game.deal.number, game.moves)
            };
            self.play("hints", &mut position, hint.mv)?;
            game.moves.push(hint.mv);
        }
        Ok(())
    }

    fn play(&mut self, label: &str, position: &mut Position, mv: Move) -> anyhow::Result<()> {
        let takes_back =
            mv.card().is_some_and(|card| matches!(position.locate(card).0, Pile::Foundation(_)));
        self.count(&format!("{label}: moves"), 1);
        self.count(&format!("{label}: cards taken back"), takes_back.into());
        Ok(position.apply(mv)?)
    }

    fn review_careless_play(&mut self, mut game: GameSoFar, rng: &mut Rng) -> anyhow::Result<()> {
        let mut position = Position::new(&game.deal);
        while game.moves.len() < 150
            && let Some(&mv) = rng.pick(&position.legal_moves())
        {
            position.apply(mv)?;
            game.moves.push(mv);
        }
        if let Answer::Review(review) = self.ask("review", Question::Review(game))? {
            match review.finding {
                Finding::LostAt { blame, .. } => self.count(&format!("random play: {blame:?}"), 1),
                finding => self.count(&format!("random play: {finding:?}"), 1),
            }
        }
        Ok(())
    }

    fn print(self) {
        for (label, times) in self.times {
            println!("  {label}: {times}");
        }
        for (label, count) in self.counts {
            println!("  {label}: {count}");
        }
    }
}
