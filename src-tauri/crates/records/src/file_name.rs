/// File systems allow 255 bytes. This leaves room for a counter and an extension.
const LONGEST_BYTES: usize = 120;
const FALLBACK: &str = "game";

/// Makes any text safe as one file name, before its extension, on Windows, macOS and Linux.
///
/// ```
/// assert_eq!(parlour_records::file_stem("../Ann: 電腦?"), "Ann 電腦");
/// ```
pub fn file_stem(text: &str) -> String {
    let words: Vec<_> = text.split(is_unsafe).filter(|word| !word.is_empty()).collect();
    let joined = words.join(" ");
    // A leading dot hides a file, and a leading hyphen reads as a flag.
    let stem = joined.trim_start_matches(['.', ' ', '-', '~']);
    let stem = stem[..stem.floor_char_boundary(LONGEST_BYTES)].trim_end_matches(['.', ' ']);
    match stem {
        "" => FALLBACK.to_owned(),
        _ if is_windows_device(stem) => format!("_{stem}"),
        _ => stem.to_owned(),
    }
}

fn is_unsafe(c: char) -> bool {
    // Marks that turn text round can disguise an extension.
    let turns =
        matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    turns || c.is_control() || c.is_whitespace() || r#"<>:"/\|?*"#.contains(c)
}

fn is_windows_device(stem: &str) -> bool {
    let name = stem.split('.').next().unwrap_or(stem).trim_end().to_ascii_lowercase();
    let port = name.strip_prefix("com").or(name.strip_prefix("lpt"));
    matches!(&*name, "con" | "prn" | "aux" | "nul" | "conin$" | "conout$")
        || port.is_some_and(|n| n.chars().count() == 1 && n.chars().all(char::is_numeric))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn awkward_names_become_one_plain_name() {
        for (text, stem) in [
            ("..\\..\\boot.ini", "boot.ini"),
            ("<script>a\r\nb</script>", "script a b script"),
            ("..", "game"),
            ("-rf .", "rf"),
            ("Con", "_Con"),
            ("com¹ .x", "_com¹ .x"),
            ("Connie 🎲", "Connie 🎲"),
            ("a\u{202e}txt.exe", "a txt.exe"),
        ] {
            assert_eq!(file_stem(text), stem);
        }
        assert_eq!(file_stem(&format!("a{}", "棋".repeat(99))), format!("a{}", "棋".repeat(39)));
    }
}
