use anyhow::Context;
use parlour_game::Rng;
use parlour_game::daily::BANK_DAYS;
use parlour_slide::{Bundled, GapHome, Shuffle, Size, daily_entry};

const BANK: &str = "crates/slide/data/daily.txt";
/// Released days never change, so neither does this.
const SEED: u64 = 1880;

pub fn write_bank() -> anyhow::Result<()> {
    let mut rng = Rng::new(SEED);
    let entry = |&picture| {
        let board = Shuffle::Full.board(Size::FOUR, GapHome::Random, &mut rng);
        daily_entry(&board, picture, None) + "\n"
    };
    let bank: String = Bundled::ALL.iter().cycle().take(BANK_DAYS).map(entry).collect();
    std::fs::write(BANK, bank).with_context(|| format!("cannot write {BANK}"))
}
