//! Which separator a text uses, if any. Each line votes for those that it holds.

use std::borrow::Cow;
use std::collections::BTreeMap;

use parlour_words::{MAX_LIST_WORDS, Word};

use super::unmarked;
use crate::markup;
use crate::separator::{DASHES, Separator};

/// These stand at the edge of a word or a clue, so they are no part of a separator beside them.
const EDGE_MARKS: &str = " \t\"'“”‘’„«»()[]{}.?!¿¡…†‡";
/// It takes this many words between commas to show that they are no phrase.
const RUN_WORDS: usize = 5;

/// How far one line shows that a sign is the separator.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// It is also found inside words, as the slash in "and/or".
    Slight,
    /// It is also found inside phrases, as the comma in "easy come, easy go".
    Prose,
    Clear,
}

#[derive(Default)]
struct Tally {
    points: usize,
    lines: usize,
    /// Lines that could hardly be one phrase.
    sure_lines: usize,
}

pub fn separator(text: &str) -> Separator {
    let lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let lines: Vec<&str> = lines.take(MAX_LIST_WORDS).collect();
    let is_mostly_single_words =
        2 * lines.iter().filter(|line| !line.contains(' ')).count() >= lines.len();

    let mut tallies: BTreeMap<Separator, Tally> = BTreeMap::new();
    for line in &lines {
        for (index, sign) in signs(markup::without_bullet(line)).into_iter().enumerate() {
            let is_clue =
                || is_mostly_single_words && sign.is_before_a_clue() || sign.starts_a_run();
            let is_sure =
                sign.evidence == Evidence::Clear || sign.evidence == Evidence::Prose && is_clue();
            let points = sign.weight() + usize::from(index == 0);
            let tally = tallies.entry(sign.separator).or_default();
            tally.points += points;
            tally.lines += 1;
            tally.sure_lines += usize::from(is_sure);
        }
    }
    tallies.retain(|_, tally| tally.sure_lines > 0 || 2 * tally.lines >= lines.len());
    let best = tallies.into_iter().max_by_key(|(_, tally)| (tally.points, tally.sure_lines));
    best.map_or_else(|| unmarked::separator(&lines), |(separator, _)| separator)
}

/// A flash-card export may be one line, with a second sign of the user's own between the cards.
pub fn one_card_a_line(text: &str) -> Cow<'_, str> {
    let line = text.trim();
    if line.contains('\n') {
        return text.into();
    }
    let mut signs = signs(line).into_iter();
    let Some(inner) = signs.next().map(|sign| sign.separator) else { return text.into() };
    for sign in signs.filter(Sign::could_part_cards) {
        if let Separator::Text(between) = &sign.separator
            && line.split(between.as_str()).all(|card| card.is_empty() || inner.is_in(card))
        {
            return line.replace(between, "\n").into();
        }
    }
    text.into()
}

/// A run of punctuation that could part the cells of a line.
struct Sign<'a> {
    separator: Separator,
    evidence: Evidence,
    before: &'a str,
    after: &'a str,
}

impl Sign<'_> {
    /// Clues are full of commas, and hardly ever hold a tab.
    fn weight(&self) -> usize {
        match &self.separator {
            Separator::Text(text) if text == "\t" => 4,
            Separator::Text(text) if text == "," && self.evidence == Evidence::Prose => 1,
            _ if self.evidence == Evidence::Slight => 1,
            _ => 2,
        }
    }

    /// A lone comma or colon is more likely to be part of a clue.
    fn could_part_cards(&self) -> bool {
        let is_long = matches!(&self.separator, Separator::Text(text) if text.trim().len() > 1);
        self.evidence == Evidence::Clear || is_long
    }

    /// As the first comma of "a, and, away, big, blue" does.
    fn starts_a_run(&self) -> bool {
        let pieces = || self.after.split(',').map(str::trim);
        pieces().count() + 1 >= RUN_WORDS && pieces().all(|piece| !piece.contains(' '))
    }

    fn is_before_a_clue(&self) -> bool {
        !markup::bare_word(self.before).contains(' ')
            || self.after.starts_with(char::is_uppercase)
            || Word::new(self.after).is_err()
    }
}

/// The first sign of each kind in a line, outside its quoted cells, notes and HTML.
fn signs(line: &str) -> Vec<Sign<'_>> {
    /// A line of noise has no end of different signs.
    const MOST: usize = 8;

    let (mut found, mut at, mut start) = (Vec::<Sign>::new(), 0, 0);
    while found.len() < MOST {
        let rest = &line[at..];
        let next = rest.chars().next();
        let Some(length) = text_length(rest, at == 0 || at > start).or(next.is_none().then_some(0))
        else {
            at += next.map_or(0, char::len_utf8);
            continue;
        };
        if let Some((separator, evidence)) = classify(&line[start..at], start > 0 && next.is_some())
            && found.iter().all(|sign| sign.separator != separator)
        {
            found.push(Sign { separator, evidence, before: &line[..start], after: rest });
        }
        if next.is_none() {
            break;
        }
        at += length;
        start = at;
    }
    found
}

/// The length of the letter, note, tag, entity or quoted cell that `rest` starts with.
fn text_length(rest: &str, may_be_quoted: bool) -> Option<usize> {
    let letter = rest.chars().next().filter(|c| c.is_alphanumeric()).map(char::len_utf8);
    let quoted = || Some(rest.strip_prefix('"').filter(|_| may_be_quoted)?.find('"')? + 2);
    let entity = || {
        let name = rest.strip_prefix('&')?;
        let end = name.find(|c: char| !c.is_ascii_alphanumeric() && c != '#')?;
        (end > 1 && name[end..].starts_with(';')).then_some(end + 2)
    };
    letter
        .or_else(quoted)
        .or_else(entity)
        .or_else(|| markup::note_length(rest))
        .or_else(|| markup::tag_length(rest))
}

/// What a run of punctuation would be as a separator. Only those of CSV may start or end a line.
fn classify(run: &str, is_inside: bool) -> Option<(Separator, Evidence)> {
    if let Some(sign) = ["\t", ";", "|", ","].into_iter().find(|sign| run.contains(sign)) {
        let is_prose = sign == "," && run.contains(", ");
        return Some((
            Separator::text(sign),
            if is_prose { Evidence::Prose } else { Evidence::Clear },
        ));
    }
    let sign = run.trim_matches(|c| EDGE_MARKS.contains(c));
    let is_footnote = run.starts_with('*') && run.ends_with(' ');
    let is_punctuation = sign.chars().all(|c| c.is_ascii_punctuation() || "→⇒•·¦§".contains(c));
    Some(match sign {
        _ if !is_inside => return None,
        "-" | "–" | "—" if DASHES.iter().any(|dash| run.contains(dash)) => {
            (Separator::Dash, Evidence::Clear)
        }
        "" if run.contains("  ") => (Separator::WideSpace, Evidence::Slight),
        "" | "-" | "&" | "_" => return None,
        _ if is_footnote || !is_punctuation => return None,
        ":" if run.contains(": ") => (Separator::text(": "), Evidence::Prose),
        "=" => (Separator::text(sign), Evidence::Clear),
        _ if sign.chars().count() == 1 => (Separator::text(sign), Evidence::Slight),
        _ => (Separator::text(sign), Evidence::Prose),
    })
}
