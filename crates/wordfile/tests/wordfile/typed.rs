//! Lists that a person typed, pasted or saved from a spreadsheet.

use parlour_wordfile::{Options, Skip};
use parlour_words::{EntryError, WordError};

use crate::{assert_all_read, assert_each_reads, read_with, reading};

#[test]
fn a_plain_list_reads_alike_however_it_was_typed() {
    let texts = [
        "cat\ndog\nowl",
        "\u{FEFF}CAT\r\n\r\n  Dog \r\ncat\r\nowl\r\n\r\n",
        "Cat\n\ndog\nowl",
        "cat\rdog\rowl\r",
        "cat\nd\0og\nowl\n\0\0",
        "Word\ncat\ndog\nowl",
        "Pets\nwords\ncat\ndog\nowl",
        "My spelling list\ncat\ndog\nowl",
        "Spellings - Week 3\ncat\ndog\nowl",
        "Farm animals\n\ncat\ndog\nowl",
        "Animals we know\nCat\nDog\nOwl",
        "Pets:\n- cat\n• dog\n* owl",
        "Pets\n1. Cat\n2. Dog\n3. Owl",
        "Week 3\n1. cat\n2) dog\n10.owl",
        "# pets\ncat\n# more\ndog\nowl",
        "cat, dog, owl",
        "```text\ncat\ndog\nowl\n```",
        "Pets:\ncat;dog;owl;",
        "cat,,\n,,\ndog,,\nowl,,",
        ";cat\n;dog\n;owl",
        "1\tcat\n2\tdog\n3\towl",
        "1 cat\n2 dog\n3 owl",
        "id,word,count\n1,cat,9\n2,dog,8\n3,owl,7",
        "\"cat\n\"dog\"\n“owl”",
        "\"cat\ndog\nowl\"",
    ];
    assert_all_read(&texts, "cat | dog | owl");
}

#[test]
fn footnotes_markup_and_notes_are_no_part_of_a_word() {
    let texts = [
        "cat*\ndog**\nowl†",
        "cat¹\ndog[2]\n*owl",
        "**cat**\n_dog_\n`owl`",
        "<b>cat</b>&nbsp;\n<span style=\"color:red;\">dog</span>\no<u>w</u>l",
        "cat (n.)\ndog [noun]\nowl {m}",
        "cat(s)\n(the) dog\nowl (-ish, -et)",
        "cat n.\ndog v.\nowl",
    ];
    assert_all_read(&texts, "cat | dog | owl");
    assert_each_reads(&[(
        "busy/business\ncat\ndog\namigo/a\nowl",
        "busy | business | cat | dog | owl",
    )]);
}

#[test]
fn a_table_reads_alike_however_it_was_saved() {
    let texts = [
        "cat,\"Small, furry\",Pets\nowl,Hoots,Birds",
        "cat, \"Small, furry\" , Pets\nowl, Hoots, Birds",
        "cat;Small, furry;Pets\r\nowl;Hoots;Birds",
        "cat\tSmall, furry\tPets\nowl\tHoots\tBirds",
        "cat - Small, furry - Pets\nowl – Hoots – Birds",
        "word,clue,category\ncat,Small, furry,Pets\nowl,Hoots,Birds",
        "| Word | Clue | Topic |\n|---|---|---|\n| cat | Small, furry | Pets |\n| owl | Hoots | Birds |",
        "sep=;\nWord;Clue;Category\ncat;Small, furry;Pets\n;;\nowl;Hoots;Birds",
        "Class 4, autumn\n\nTopic;Hint (optional);WORD\nPets;Small, furry;cat\nBirds;Hoots;owl",
        "Animals;;\ncat;Small, furry;Pets\nowl;Hoots;Birds",
        "Wort;Hinweis;Kategorie\ncat;\"Small,\r\nfurry\";Pets\nWort;Hinweis;Kategorie\nowl;Hoots;Birds",
    ];
    assert_all_read(&texts, "cat/Small, furry/Pets | owl/Hoots/Birds");
}

#[test]
fn a_column_that_repeats_itself_is_the_category() {
    let texts = [
        "cat,purrs,pet\ndog,barks,pet\nowl,hoots,bird\nhen,clucks,bird",
        "pet,cat,purrs\npet,dog,barks\nbird,owl,hoots\nbird,hen,clucks",
        "cat,pet,purrs\ndog,pet,barks\nowl,bird,hoots\nhen,bird,clucks",
        "cat,purrs,pet,easy\ndog,barks,pet,easy\nowl,hoots,bird,easy\nhen,clucks,bird,easy",
    ];
    assert_all_read(&texts, "cat/purrs/pet | dog/barks/pet | owl/hoots/bird | hen/clucks/bird");
}

#[test]
fn a_header_of_languages_is_no_word() {
    let texts = [
        "English,French\ncat,chat\nowl,hibou",
        "englisch;französisch\ncat;chat\nowl;hibou",
        "en\tfr\ncat\tchat\nowl\thibou",
        "Pets\nEnglish - French\ncat - chat\nowl - hibou",
        "English word,French word,Spanish word\ncat,chat,gato\nowl,hibou,búho",
        "English,Meaning\ncat,chat\nowl,hibou",
        "Word,French\ncat,chat\nowl,hibou",
    ];
    assert_all_read(&texts, "cat/chat | owl/hibou");
    assert_each_reads(&[(
        "English,Englisch\nFrench,Französisch",
        "english/Englisch | french/Französisch",
    )]);
}

#[test]
fn clues_on_only_some_lines_stay_clues() {
    for separator in [",", ", ", "; ", "\t", " - ", " — ", ": ", " = "] {
        let text = format!("cat\ndog\nowl{separator}hoots, and hunts by night\nhen\nfox");
        assert_each_reads(&[(&text, "cat | dog | owl/hoots, and hunts by night | hen | fox")]);
    }
    assert_each_reads(&[
        ("cat\npolar bear, Lives on ice\ndog", "cat | polar bear/Lives on ice | dog"),
        ("word,clue\ncat,Small, furry\nowl", "cat/Small, furry | owl"),
    ]);
}

#[test]
fn a_grid_is_all_words() {
    let texts = [
        "ant,bee*,cat,dog**\nelk,fox,gnu,hen",
        "Unnamed: 0,Unnamed: 1,Unnamed: 2,Unnamed: 3\nWord,,,\nant,bee,cat,dog\nelk,fox,gnu,hen",
        "ant\tbee\tcat\ndog\telk\tfox\ngnu\then",
        "ant,bee\ncat,dog\nelk,fox\ngnu,hen",
        ",,Words,\nant,bee,cat,dog\nelk,fox,gnu,hen",
        "Word,Word\nant,bee\ncat,dog\nelk,fox\ngnu,hen",
        "1,ant,2,bee,3,cat,4,dog\n5,elk,6,fox,7,gnu,8,hen",
        "ant    bee   cat    dog\nelk    fox   gnu    hen",
        "ant bee cat dog\nelk fox gnu hen",
    ];
    assert_all_read(&texts, "ant | bee | cat | dog | elk | fox | gnu | hen");
    assert_each_reads(&[
        ("ant,dog\nbee,elk\ncat,fox", "ant | dog | bee | elk | cat | fox"),
        ("owl, polar bear, sea lion, cat", "owl | polar bear | sea lion | cat"),
        (
            "Week 1,Week 2\nowl,hen\ncat,ant",
            "owl//Week 1 | hen//Week 2 | cat//Week 1 | ant//Week 2",
        ),
    ]);
}

#[test]
fn headings_between_groups_become_categories() {
    let texts = [
        "Pets:\ndog\ncat\nBirds:\nowl\nhen",
        "Pets\ndog\ncat\n\nBirds\nowl\nhen",
        "Pets\n\ndog\ncat\n\nBirds\n\nowl\nhen",
        "Pets\ndog\ncat\nBirds\nowl\nhen",
        "My word list\n\nPets\ndog\ncat\n\nBirds\nowl\nhen",
        "# Animals\n## Pets\n- dog\n- cat\n## Birds\n- owl\n- hen",
        "[Pets]\ndog\ncat\n[Birds]\nowl\nhen",
        "Pets\n1. Dog\n2. Cat\n\nBirds\n1. Owl\n2. Hen",
    ];
    assert_all_read(&texts, "dog//Pets | cat//Pets | owl//Birds | hen//Birds");
    assert_each_reads(&[
        (
            "Week 1\ncat\nWeek 2\nowl\n\nChallenge Words\nemu",
            "cat//Week 1 | owl//Week 2 | emu//Challenge Words",
        ),
        ("PETS\nDog\nCat\n\nBIRDS\nOwl\nHen", "dog//PETS | cat//PETS | owl//BIRDS | hen//BIRDS"),
        (
            "Pets,\nDog,Barks\nCat,Purrs\nBirds,\nOwl,Hoots\nHen,Clucks",
            "dog/Barks/Pets | cat/Purrs/Pets | owl/Hoots/Birds | hen/Clucks/Birds",
        ),
    ]);
}

#[test]
fn words_that_resemble_titles_headers_and_headings_are_kept() {
    assert_each_reads(&[
        ("ice cream\no'clock\nT-shirt", "ice cream | o'clock | t-shirt"),
        ("x-ray\nT-shirt\nwell-known\nup-to-date", "x-ray | t-shirt | well-known | up-to-date"),
        ("New York\nParis\nRome\nOslo", "new york | paris | rome | oslo"),
        ("New York\n\nParis\n\nRome", "new york | paris | rome"),
        ("easy come, easy go\ncat\ndog", "easy come, easy go | cat | dog"),
        ("shopping list\ncat\nlast week\ndog", "shopping list | cat | last week | dog"),
        ("answer\nclue\nword\nwords", "answer | clue | word | words"),
        ("Cat\nDog\nWord\nOwl", "cat | dog | word | owl"),
        ("Ant\nbee\ncat\ndog\nelk", "ant | bee | cat | dog | elk"),
        ("owl\ncat\n\nMonday\nhen\ndog\n\nelk\nant", "owl | cat | monday | hen | dog | elk | ant"),
        ("word,A unit of speech\ncat,Purrs", "word/A unit of speech | cat/Purrs"),
        ("cat\ndog,Barks\nowl,Hoots", "cat | dog/Barks | owl/Hoots"),
        ("word,clue\ncat,<b>Purrs</b> &amp; naps", "cat/<b>Purrs</b> &amp; naps"),
    ]);
}

#[test]
fn a_lone_title_is_skipped_unless_the_user_says_that_every_line_is_a_word() {
    let text = "Zoo\nowl\ncat\ndog\nhen";
    assert_each_reads(&[(text, "owl | cat | dog | hen")]);
    let options = Options { every_line: true, ..Options::default() };
    assert_eq!(read_with(text, &options), "zoo | owl | cat | dog | hen");
}

#[test]
fn each_skipped_line_is_named_with_its_reason() {
    let long = "x".repeat(301);
    let text = format!(
        "Pets\r\n\r\nword,clue\ncat,\"two\nlines\"\n\nCAT\nr2d2\n,Barks\nowl,{long}\n?!\n#"
    );
    let expected = [
        (1, &Skip::Title),
        (7, &Skip::Duplicate { word: "cat".parse().unwrap(), first_line: 4 }),
        (8, &Skip::BadWord(WordError::NotALetter('2'))),
        (9, &Skip::MissingWord),
        (10, &Skip::BadText(EntryError::LongClue)),
        (11, &Skip::BadWord(WordError::NoLetters)),
        (12, &Skip::Comment),
    ];
    assert_eq!(reading(text).skipped().collect::<Vec<_>>(), expected);
    assert_eq!(reading("word\ncat").skipped().collect::<Vec<_>>(), [(1, &Skip::Header)]);
}

#[test]
fn rows_of_words_are_told_from_sayings() {
    let grid = "the of and to\nin is you that\nit he was for\non";
    let sayings = "a stitch in time\nbirds of a feather\nthe early bird wins\nall in good time";
    assert_each_reads(&[
        (grid, &grid.split_whitespace().collect::<Vec<_>>().join(" | ")),
        (sayings, &sayings.replace('\n', " | ")),
        (
            "eeny, meeny, miny, moe\nhot dog\nice cream",
            "eeny, meeny, miny, moe | hot dog | ice cream",
        ),
        (
            "Sight words\nFirst\nup, a, go, it, in\nSecond\nam, be, at, do, so",
            "up//First | a//First | go//First | it//First | in//First \
             | am//Second | be//Second | at//Second | do//Second | so//Second",
        ),
    ]);
}

#[test]
fn cards_on_one_line_may_be_parted_by_any_signs() {
    let texts = ["cat=>it purrs;;owl=>it hoots", "cat,it purrs###owl,it hoots###"];
    assert_all_read(&texts, "cat/it purrs | owl/it hoots");
}

#[test]
fn a_link_is_the_word_that_it_shows() {
    assert_all_read(&["cat\n[[dog]]\n- [owl](birds/owl.md)"], "cat | dog | owl");
}
