use parlour_web_shell::format::count;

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
    fn any_name_makes_a_safe_file_name() {
        assert_eq!(file_name("../Woche 3: Bären"), "Woche-3-Bären.csv");
        assert_eq!(file_name("???"), "words.csv");
    }
}
