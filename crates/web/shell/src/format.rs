//! Numbers and dates as players read them.

use parlour_game::Day;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// "1 move", "200,000 words".
pub fn count(number: impl ToString, [one, many]: [&str; 2]) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    format!("{} {}", groups.collect::<Vec<_>>().join(","), if digits == "1" { one } else { many })
}

/// The classes that are on, for a `class` attribute.
pub fn classes(classes: &[(&str, bool)]) -> String {
    let on = classes.iter().filter(|(_, on)| *on).map(|(class, _)| *class);
    on.collect::<Vec<_>>().join(" ")
}

/// "0:07", "12:30", "1:02:03".
pub fn clock(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn month(day: Day) -> &'static str {
    MONTHS[day.date().month() as usize - 1]
}

/// Monday is 0.
pub fn weekday_index(day: Day) -> usize {
    day.date().weekday().to_monday_zero_offset() as usize
}

/// "25 December".
pub fn date(day: Day) -> String {
    format!("{} {}", day.date().day(), month(day))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_shows_hours_only_when_it_has_them() {
        assert_eq!(clock(7_999), "0:07");
        assert_eq!(clock(3_599_000), "59:59");
        assert_eq!(clock(3_723_000), "1:02:03");
    }

    #[test]
    fn large_counts_are_grouped() {
        let words = [1, 999, 200_000].map(|number| count(number, ["word", "words"]));
        assert_eq!(words, ["1 word", "999 words", "200,000 words"]);
    }

    #[test]
    fn dates_read_as_words() {
        let day = Day::constant(2026, 12, 25);
        assert_eq!((WEEKDAYS[weekday_index(day)], date(day).as_str()), ("Friday", "25 December"));
    }
}
