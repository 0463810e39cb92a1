/// "1 word", "200,000 words".
pub fn count(number: usize, [one, many]: [&str; 2]) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    format!("{} {}", groups.collect::<Vec<_>>().join(","), if number == 1 { one } else { many })
}

pub fn words(number: usize) -> String {
    count(number, ["word", "words"])
}

/// A list's name as the name of a file.
pub fn file_name(name: &str) -> String {
    let parts = name.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let stem: String = parts.collect::<Vec<_>>().join("-").chars().take(60).collect();
    format!("{}.csv", if stem.is_empty() { "words" } else { &stem })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_counts_are_grouped() {
        assert_eq!([1, 999, 200_000].map(words), ["1 word", "999 words", "200,000 words"]);
    }

    #[test]
    fn any_name_makes_a_safe_file_name() {
        assert_eq!(file_name("../Woche 3: Bären"), "Woche-3-Bären.csv");
        assert_eq!(file_name("???"), "words.csv");
    }
}
