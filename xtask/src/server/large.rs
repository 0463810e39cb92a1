//! Large requests, put together as text so that making them takes little time.

use parlour_game::{Action, Game, Id, Moment, Origin, Play, Start, daily};
use parlour_protocol::limits::PICTURE_BYTES;
use parlour_slide::Slide;

/// Sizes and counts, as a percentage of the full ones.
#[derive(Clone, Copy)]
pub struct Scale(pub u8);

impl Scale {
    pub fn of(self, full: usize) -> usize {
        (full * usize::from(self.0)).div_ceil(100)
    }
}

/// `data` and `picture_bytes` are the members of those objects.
pub fn export(data: &str, picture_bytes: &str) -> String {
    let heading = r#""parlour_export":1,"exported_at":0"#;
    format!(r#"{{{heading},"data":{{{data}}},"picture_bytes":{{{picture_bytes}}}}}"#)
}

/// Its words are sorted, as in an export, and each has a clue.
pub fn list(id: Id, words: usize) -> String {
    let word = |number: usize| {
        let letter = |place: u32| char::from(b'a' + (number >> (4 * place) & 15) as u8);
        let word: String = (0..8).rev().map(letter).collect();
        format!(r#"{{"word":"{word}","clue":"What a teacher might say of word {number}","at":1}}"#)
    };
    let words = (0..words).map(word).collect::<Vec<_>>().join(",");
    format!(r#"{{"id":"{id}","head":{{"name":"Long","at":1}},"words":[{words}]}}"#)
}

/// An export of nearly 400 MB that nearly fills an account, and changes that delete much of it.
pub fn full_account(scale: Scale) -> (String, String) {
    const PICTURES: u8 = 12;
    let (mut entries, mut bytes, mut tombstones) = (Vec::new(), Vec::new(), Vec::new());
    for number in 0..PICTURES {
        // PNG's mark, a byte to tell it from the others, and zeros, all easily put in base64.
        let triples = scale.of(PICTURE_BYTES / 3 - 3);
        let id =
            Id::of_content(&[b"\x89PNG\r\n\x1A\n", &[number][..], &vec![0; 3 * triples]].concat());
        let base64 = format!("iVBORw0KGgo{}{}", char::from(b'A' + number), "AAAA".repeat(triples));
        bytes.push(format!(r#""{id}":"{base64}""#));
        let entry = format!(r#"{{"id":"{id}","name":"Photo","purpose":"puzzle""#);
        entries.push(format!(r#"{entry},"at":1}}"#));
        tombstones.extend((number % 2 == 0).then(|| format!(r#"{entry},"at":2,"deleted":true}}"#)));
    }
    // The repeats lengthen the file, and take no room in the account.
    let id = Id([1; 16]);
    let lists = vec![list(id, scale.of(500_000)); 3].join(",");
    let data = format!(r#""pictures":[{}],"lists":[{lists}]"#, entries.join(","));
    let gone = format!(r#"{{"id":"{id}","head":{{"name":"Long","at":2,"deleted":true}}}}"#);
    let deletions = format!(r#"{{"pictures":[{}],"lists":[{gone}]}}"#, tombstones.join(","));
    (export(&data, &bytes.join(",")), deletions)
}

/// Changes with one long record, and changes with copies that each part from it at once.
pub fn parting_copies(events: usize, copies: usize) -> anyhow::Result<(String, String)> {
    let mut long = new_game(1)?;
    act(&mut long, std::iter::repeat_n(Action::Hint, events), 0)?;
    let copy = |clock_ms| {
        let mut copy = new_game(1)?;
        act(&mut copy, [Action::Hint], clock_ms).map(|()| copy)
    };
    let copies = (1..=copies as u64).map(copy).collect::<anyhow::Result<Vec<_>>>()?;
    Ok((changes(&[long]), changes(&copies)))
}

/// Changes with copies that each follow all the earlier ones, and part from the last.
pub fn chain_of_forks(links: usize) -> anyhow::Result<String> {
    let (mut trunk, mut chain) = (new_game(2)?, Vec::new());
    for _ in 0..links {
        let mut link = trunk.clone();
        act(&mut link, [Action::Abandon], 0)?;
        chain.push(link);
        act(&mut trunk, [Action::Hint], 0)?;
    }
    Ok(changes(&chain))
}

/// Changes with a game in which that many automatic moves are undone and redone as many times.
pub fn undone_and_redone(count: usize) -> anyhow::Result<String> {
    let mut play = new_game(3)?;
    let moves = |position: &<Slide as Game>::Position| {
        let board = position.board();
        board.tiles().filter_map(|(cell, _)| board.move_at(cell)).collect::<Vec<_>>()
    };
    for _ in 0..count {
        let first = moves(play.position()).swap_remove(0);
        act(&mut play, [Action::Auto(first)], 0)?;
    }
    act(&mut play, std::iter::repeat_n([Action::Undo, Action::Redo], count).flatten(), 0)?;
    Ok(changes(&[play]))
}

fn new_game(number: u8) -> anyhow::Result<Play<Slide>> {
    let start = Start::new(1_780_000_000_000, 0);
    let deal = daily::deal::<Slide>(Slide::DAILY_BANK, start.day)?;
    Ok(Play::new(Id([number; 16]), start, Origin::Fresh, deal)?)
}

fn act(
    play: &mut Play<Slide>,
    actions: impl IntoIterator<Item = Action<<Slide as Game>::Move>>,
    clock_ms: u64,
) -> anyhow::Result<()> {
    let now = Moment { unix_ms: 0, clock_ms };
    Ok(actions.into_iter().try_for_each(|action| play.act(action, now))?)
}

fn changes(plays: &[Play<Slide>]) -> String {
    let records: Vec<String> = plays.iter().map(|play| play.record().to_json()).collect();
    format!(r#"{{"records":[{}]}}"#, records.join(","))
}
