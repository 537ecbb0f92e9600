//! Messages, from the same catalogs as the app's.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fmt::Display;
use std::sync::OnceLock;

use include_dir::{Dir, include_dir};
use parlour_games::{Position, Problem, Seat};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../ui/locales");
static LANGUAGE: OnceLock<&str> = OnceLock::new();
static CATALOG: OnceLock<HashMap<String, String>> = OnceLock::new();

/// Settles the language. It looks for `--lang` itself, as faulty arguments need a message too.
pub(crate) fn choose(words: &[OsString]) {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let asked =
        words.iter().enumerate().find_map(|(index, word)| match word.strip_prefix("--lang")? {
            "" => words.get(index + 1).map(ToString::to_string),
            joined => joined.strip_prefix('=').map(str::to_owned),
        });
    let known = asked.into_iter().chain(sys_locale::get_locales()).find_map(|tag| parse(&tag).ok());
    LANGUAGE.get_or_init(|| known.unwrap_or("en"));
}

/// The catalog for a tag such as `en-GB`, `zh_TW.UTF-8` or `zh-Hans-HK`.
pub(crate) fn parse(tag: &str) -> Result<&'static str, Problem> {
    let tag = tag.to_ascii_lowercase();
    match tag.split(['-', '_', '.']).collect::<Vec<_>>()[..] {
        ["en" | "c" | "posix", ..] => Ok("en"),
        ["zh", "hant" | "tw" | "hk" | "mo", ..] => Ok("zh-Hant"),
        ["zh", ..] => Ok("zh-Hans"),
        _ => Err(Problem::new("cli.takes-one-of").with("allowed", "en, zh-Hant, zh-Hans")),
    }
}

/// The message for a key, or the key if there is none.
pub(crate) fn text(key: &str) -> &str {
    let catalog = CATALOG.get_or_init(|| {
        let parts =
            LOCALES.get_dir(LANGUAGE.get().unwrap_or(&"en")).into_iter().flat_map(Dir::files);
        let read =
            |part| serde_json::from_slice::<HashMap<String, String>>(part).unwrap_or_default();
        parts.flat_map(|part| read(part.contents())).collect()
    });
    catalog.get(key).map_or(key, String::as_str)
}

/// The message for a key, with its values.
pub(crate) fn say(key: &str, values: &[(&str, &dyn Display)]) -> String {
    fill(text(key), |name| {
        values.iter().find(|(known, _)| *known == name).map(|(_, value)| value.to_string())
    })
}

pub(crate) fn explain(problem: &Problem) -> String {
    fill(text(problem.code()), |name| match name {
        "cause" => problem.cause().map(explain),
        _ => problem.value(name).map(str::to_owned),
    })
}

/// One pass over the template, so that a value which looks like `{name}` stays as it is.
fn fill(template: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let mut parts = template.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('}').and_then(|(name, rest)| Some(value(name)? + rest)) {
            Some(part) => filled += &part,
            None => filled.extend(["{", part]),
        }
    }
    filled
}

/// What a game calls a seat, such as Black or Fire.
pub(crate) fn seat_name(position: &Position, seat: Seat) -> String {
    text(&format!("{}.seat.{}", position.spec().id(), seat + 1)).to_owned()
}

pub(crate) fn title(game_id: &str) -> String {
    text(&format!("{game_id}.title")).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_script_comes_before_the_region() {
        for (tag, language) in [
            ("zh_TW.UTF-8", "zh-Hant"),
            ("zh-Hans-HK", "zh-Hans"),
            ("zh", "zh-Hans"),
            ("en-GB", "en"),
        ] {
            assert_eq!(parse(tag), Ok(language));
        }
        assert!(parse("fr").is_err());
    }

    #[test]
    fn a_value_is_never_read_as_a_template() {
        let value = |name: &str| (name != "c").then(|| "{b}".to_owned());
        assert_eq!(fill("{a} {b} {c}", value), "{b} {b} {c}");
    }
}
