/// The words of a key in lower case, whether it is `snake_case`, `camelCase` or `kebab-case`.
pub fn words(key: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for letter in key.chars() {
        if letter.is_ascii_alphanumeric() {
            let hump = letter.is_ascii_uppercase() && !previous.is_ascii_uppercase();
            match words.last_mut() {
                Some(word) if previous.is_ascii_alphanumeric() && !hump => {
                    word.push(letter.to_ascii_lowercase());
                }
                _ => words.push(letter.to_ascii_lowercase().into()),
            }
        }
        previous = letter;
    }
    words
}

/// Whether the last word of a key is one of `endings`.
pub fn ends_in(key: &str, endings: &[&str]) -> bool {
    words(key).last().is_some_and(|last| endings.contains(&last.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_style_gives_the_same_words() {
        for key in ["db_api_key", "dbApiKey", "DB_API_KEY", "db-api.key"] {
            assert_eq!(words(key), ["db", "api", "key"]);
        }
    }
}
