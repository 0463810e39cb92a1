use encoding_rs::{WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254};
use parlour_words::{Entry, ListError, MAX_LIST_BYTES, MAX_LIST_WORDS, read_list};
use proptest::prelude::*;

use crate::seeded;

/// The entries, as `word/clue/category`, parted by " | ".
fn read(bytes: impl AsRef<[u8]>) -> String {
    let show = |entry: Entry| {
        let cells = [Some(entry.word.to_string()), entry.clue, entry.category];
        cells.map(Option::unwrap_or_default).join("/").trim_end_matches('/').to_owned()
    };
    read_list(bytes.as_ref()).unwrap().entries.into_iter().map(show).collect::<Vec<_>>().join(" | ")
}

fn skipped(text: &str) -> Vec<String> {
    let skipped = read_list(text.as_bytes()).unwrap().skipped;
    skipped.iter().map(|skipped| format!("{}: {}", skipped.line, skipped.reason)).collect()
}

#[test]
fn a_plain_list_reads_alike_however_it_was_typed() {
    for text in [
        "cat\ndog\nowl",
        "\u{FEFF}CAT\r\n\r\n  Dog \r\ncat\r\nowl\r\n\r\n",
        "Cat\n\ndog\nowl",
        "cat\rdog\rowl\r",
        "cat\nd\0og\nowl\n\0\0",
        "Word\ncat\ndog\nowl",
        "Pets\nwords\ncat\ndog\nowl",
        "My spelling list\ncat\ndog\nowl",
        "Farm animals\n\ncat\ndog\nowl",
        "Animals we know\nCat\nDog\nOwl",
        "Pets:\n- cat\n• dog\n* owl",
        "Week 3\n1. cat\n2) dog\n10.owl",
        "# pets\ncat\n# more\ndog\nowl",
        "cat, dog, owl",
        "Pets:\ncat;dog;owl;",
        "cat,,\n,,\ndog,,\nowl,,",
        ";cat\n;dog\n;owl",
        "1\tcat\n2\tdog\n3\towl",
        "id,word,count\n1,cat,9\n2,dog,8\n3,owl,7",
        "\"cat\n\"dog\"\n“owl”",
    ] {
        assert_eq!(read(text), "cat | dog | owl", "{text:?}");
    }
}

#[test]
fn a_table_reads_alike_however_it_was_saved() {
    for text in [
        "cat,\"Small, furry\",Pets\nowl,Hoots,Birds",
        "cat, \"Small, furry\" , Pets\nowl, Hoots, Birds",
        "cat;Small, furry;Pets\r\nowl;Hoots;Birds",
        "cat\tSmall, furry\tPets\nowl\tHoots\tBirds",
        "sep=;\nWord;Clue;Category\ncat;Small, furry;Pets\n;;\nowl;Hoots;Birds",
        "Class 4, autumn\n\nTopic;Hint (optional);WORD\nPets;Small, furry;cat\nBirds;Hoots;owl",
        "Animals;;\ncat;Small, furry;Pets\nowl;Hoots;Birds",
        "Wort;Hinweis;Kategorie\ncat;\"Small,\r\nfurry\";Pets\nWort;Hinweis;Kategorie\nowl;Hoots;Birds",
    ] {
        assert_eq!(read(text), "cat/Small, furry/Pets | owl/Hoots/Birds", "{text:?}");
    }
    assert_eq!(read("word,clue\ncat,Small, furry\nowl"), "cat/Small, furry | owl");
}

#[test]
fn words_that_resemble_titles_and_headers_are_kept() {
    for (text, entries) in [
        ("ice cream\no'clock\nT-shirt", "ice cream | o'clock | t-shirt"),
        ("New York\nParis\nRome\nOslo", "new york | paris | rome | oslo"),
        ("New York\n\nParis\n\nRome", "new york | paris | rome"),
        ("easy come, easy go\ncat\ndog", "easy come, easy go | cat | dog"),
        ("answer\nclue\nword\nwords", "answer | clue | word | words"),
        ("Cat\nDog\nWord\nOwl", "cat | dog | word | owl"),
        ("word,A unit of speech\ncat,Purrs", "word/A unit of speech | cat/Purrs"),
        ("cat\ndog,Barks\nowl,Hoots", "cat | dog/Barks | owl/Hoots"),
    ] {
        assert_eq!(read(text), entries);
    }
}

#[test]
fn every_encoding_gives_the_same_words() {
    for (text, code_page) in [
        ("größe\r\nniño\r\ncœur", WINDOWS_1252),
        ("þjóð\r\nfjörður\r\nmál", WINDOWS_1252),
        ("café", WINDOWS_1252),
        ("ışık\r\nçiçeği", WINDOWS_1254),
        ("ήλιος\r\nθάλασσα", WINDOWS_1253),
        ("кошка\r\nёжик", WINDOWS_1251),
    ] {
        let expected = text.replace("\r\n", " | ");
        assert_eq!(read(code_page.encode(text).0), expected);
        for text in [text.to_owned(), format!("\u{FEFF}{text}")] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(read(text.encode_utf16().flat_map(order).collect::<Vec<_>>()), expected);
            }
        }
    }
    assert_eq!(read(["größe\nbär\n".as_bytes(), b"caf\xC3"].concat()), "größe | bär");
}

#[test]
fn each_skipped_line_is_named_with_its_reason() {
    let long = "x".repeat(301);
    let text =
        format!("Pets\r\n\r\nword,clue\ncat,\"two\nlines\"\n\nCAT\nr2d2\n,Barks\nowl,{long}\n?!");
    assert_eq!(
        skipped(&text),
        [
            "1: it looks like a title",
            "7: “cat” is a duplicate of line 4",
            "8: “2” is not a letter",
            "9: its word is missing",
            "10: the clue is longer than 300 characters",
            "11: it has no letters",
        ]
    );
    assert_eq!(skipped("word\ncat"), ["1: it looks like a header"]);
}

#[test]
fn files_that_are_no_list_are_refused() {
    assert!(matches!(read_list(b"PK\x03\x04..."), Err(ListError::NotText(_))));
    let noise: Vec<u8> =
        (0..4000u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    assert!(matches!(read_list(&noise), Err(ListError::NotText(_))));
    assert_eq!(read_list(&vec![b'a'; MAX_LIST_BYTES + 1]), Err(ListError::TooLarge));
    let too_long = "a\n".repeat(MAX_LIST_WORDS + 1);
    assert_eq!(read_list(too_long.as_bytes()), Err(ListError::TooManyWords));
    assert_eq!(read_list(&vec![b','; 5_000_001]), Err(ListError::TooManyCells));
    assert_eq!(read(""), "");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_bytes_are_read_or_refused(bytes: Vec<u8>) {
        if let Ok(list) = read_list(&bytes) {
            prop_assert!(list.entries.iter().all(|entry| entry.check().is_ok()));
        }
    }

    #[test]
    fn no_line_of_a_plain_list_vanishes(lines in proptest::collection::vec("[abÉ1#:' -]{0,4}", 0..12)) {
        let list = read_list(lines.join("\n").as_bytes())?;
        let filled = lines.iter().filter(|line| !line.trim().is_empty()).count();
        prop_assert_eq!(list.entries.len() + list.skipped.len(), filled);
    }

    #[test]
    fn skipped_lines_exist(text in "(word|clue|[aé\",;\t\n\n ]){0,30}") {
        let list = read_list(text.as_bytes())?;
        prop_assert!(list.skipped.iter().all(|skipped| (1..=text.lines().count()).contains(&skipped.line)));
    }
}
