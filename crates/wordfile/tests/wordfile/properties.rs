use std::collections::BTreeSet;

use parlour_wordfile::{Columns, Options, Outcome, Quotes, Separator, read};
use proptest::option;
use proptest::prelude::*;

use crate::seeded;

const PIECES: &str =
    "(word|clue|Week 1|Ab|ab|ab|é|English|#html:true|2|<b>|&amp;|[\",;:/()*#\t\n\n\n -]){0,40}";

fn any_options() -> impl Strategy<Value = Options> {
    let separator = prop_oneof![
        Just(Separator::Space),
        Just(Separator::Dash),
        "[,é\"\n]{0,2}".prop_map(|it| Separator::text(&it))
    ];
    let table = (0..4usize, option::of(0..4usize), option::of(0..4usize));
    let columns = prop_oneof![
        Just(Columns::Grid),
        table.prop_map(|(word, clue, category)| Columns::Table { word, clue, category })
    ];
    (option::of(separator), option::of(columns), any::<bool>()).prop_map(
        |(separator, columns, every_line)| Options {
            separator,
            columns,
            every_line,
            ..Options::default()
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_bytes_are_read_or_refused(bytes: Vec<u8>) {
        if let Ok(reading) = read(&bytes, &Options::default()) {
            prop_assert!(reading.entries().all(|entry| entry.check().is_ok()));
        }
    }

    #[test]
    fn no_line_with_a_letter_vanishes(text in PIECES, options in any_options()) {
        let options = Options { quotes: Some(Quotes::WithinLine), ..options };
        // A single line may be several cards.
        let text = text + "\nend\nof file";
        let lines: BTreeSet<usize> = read(text.as_bytes(), &options)?.rows.iter().map(|row| row.line).collect();
        for (line, text) in (1..).zip(text.lines()) {
            prop_assert!(!text.contains("ab") || lines.contains(&line), "line {line}");
        }
    }

    #[test]
    fn no_control_character_comes_out(text in "(ab|Week 1|[\u{1B}\u{7}\u{9B},:#\n\n]){0,15}") {
        for row in read(text.as_bytes(), &Options::default())?.rows {
            let shown = match row.outcome {
                Outcome::Entry(entry) => [entry.clue, entry.category].map(Option::unwrap_or_default).concat(),
                Outcome::Heading(text) | Outcome::Description(text) | Outcome::Skipped { text, .. } => text,
            };
            prop_assert!(!shown.contains(char::is_control));
        }
    }
}
