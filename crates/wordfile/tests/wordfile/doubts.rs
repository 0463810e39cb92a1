//! A file that can be read in two ways is never read in silence.

use parlour_wordfile::{Columns, Doubt, Options, Quotes, Separator};

use crate::{read, read_with, reading};

#[test]
fn an_unclosed_quote_swallows_no_row() {
    let text = "word,clue\ncat,\"It purrs\ndog,It barks\nrat,Its tail is 9\"\nowl,Hoots";
    assert_eq!(read(text), "cat/\"It purrs | dog/It barks | rat/Its tail is 9\" | owl/Hoots");
    assert_eq!(read("\"cat;Purrs\ndog;Barks\""), "cat/Purrs | dog/Barks\"");
}

#[test]
fn lines_between_quotes_that_may_be_rows_are_a_doubt() {
    let text = "cat,\"It purrs\ndog\nrat,Its tail is 9\"\nowl,Hoots";
    assert_eq!(reading(text).doubt, Some(Doubt::OpenQuote { line: 1, closed_on: 3 }));
    let with = |quotes| read_with(text, &Options { quotes: Some(quotes), ..Options::default() });
    assert_eq!(with(Quotes::WithinLine), "cat/\"It purrs | dog | rat/Its tail is 9\" | owl/Hoots");
    assert_eq!(with(Quotes::SpanLines), "cat/It purrs dog rat,Its tail is 9 | owl/Hoots");
}

fn with_columns(text: &str, columns: Columns) -> String {
    read_with(text, &Options { columns: Some(columns), ..Options::default() })
}

#[test]
fn three_columns_of_single_words_are_a_doubt() {
    let text = "owl,cat,hen\ndog,ant,fox\nelk,bee,gnu";
    assert_eq!(reading(text).doubt, Some(Doubt::GridOrTable { line: 1 }));
    assert_eq!(
        with_columns(text, Columns::Grid),
        "owl | cat | hen | dog | ant | fox | elk | bee | gnu"
    );
    assert_eq!(with_columns(text, Columns::USUAL), "owl/cat/hen | dog/ant/fox | elk/bee/gnu");
}

#[test]
fn unknown_names_over_single_words_are_a_doubt() {
    let text = "Pets,Birds\ndog,owl\ncat,hen";
    assert_eq!(reading(text).doubt, Some(Doubt::GridOrTable { line: 2 }));
    assert_eq!(
        with_columns(text, Columns::Grid),
        "dog//Pets | owl//Birds | cat//Pets | hen//Birds"
    );
    assert_eq!(with_columns(text, Columns::USUAL), "dog/owl | cat/hen");
}

#[test]
fn unnamed_columns_beside_the_words_are_a_doubt() {
    let text = "Word,,Seen\nowl,cat,yes\ndog,ant,yes";
    assert_eq!(reading(text).doubt, Some(Doubt::GridOrTable { line: 2 }));
}

#[test]
fn clues_before_their_words_are_a_doubt() {
    let text = "it hoots at night\towl\nit has nine lives\tcat\nit lays our eggs\then";
    assert_eq!(reading(text).doubt, Some(Doubt::WhichIsTheWord { line: 1 }));
    let short_clues = "hoots at night\towl\nnine lives\tcat (n.)\nlays our eggs\then";
    assert_eq!(reading(short_clues).doubt, Some(Doubt::WhichIsTheWord { line: 1 }));
    assert_eq!(reading("le chat\tcat\nle chien\tdog\nla poule\then").doubt, None);
    let reversed = Columns::Table { word: 1, clue: Some(0), category: None };
    assert_eq!(
        with_columns(text, reversed),
        "owl/it hoots at night | cat/it has nine lives | hen/it lays our eggs"
    );
}

#[test]
fn the_user_can_overrule_the_separator() {
    let with = |text, separator| {
        read_with(text, &Options { separator: Some(separator), ..Options::default() })
    };
    assert_eq!(with("well, well\nno, no", Separator::None), "well, well | no, no");
    assert_eq!(with("catXXpurrs\nowlXXhoots", Separator::text("XX")), "cat/purrs | owl/hoots");
    let columns = Some(Columns::Table { word: 0, clue: Some(1), category: None });
    let spaced = Options { separator: Some(Separator::Space), columns, ..Options::default() };
    assert_eq!(
        read_with("cat it purrs a lot\nowl hoots", &spaced),
        "cat/it purrs a lot | owl/hoots"
    );
}
