//! A SPEC names a player: `level=easy,time=100`, `random`, `cmd=PROGRAM ARGS`.

use std::str::FromStr;

use parlour_games::Problem;
use parlour_players::Baseline;

use super::PlayerFlags;
use crate::values::bad_value;

#[derive(Clone)]
pub(crate) struct Spec {
    /// As it was given.
    pub(crate) text: String,
    pub(crate) kind: Kind,
    pub(crate) flags: PlayerFlags,
    pub(crate) team: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Search,
    Baseline(Baseline),
    Human,
    /// A program and its arguments, speaking the line protocol.
    Command(Vec<String>),
    Gomocup(Vec<String>),
}

impl Spec {
    pub(crate) fn search(flags: PlayerFlags) -> Self {
        Self { text: "--engine".to_owned(), kind: Kind::Search, flags, team: None }
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Problem> {
        let kind = match (name, value) {
            ("plain", "") => Kind::Baseline(Baseline::PlainUct),
            ("greedy", "") => Kind::Baseline(Baseline::Greedy),
            ("novice", "") => Kind::Baseline(Baseline::Novice),
            ("random", "") => Kind::Baseline(Baseline::Random),
            ("human", "") => Kind::Human,
            ("cmd", _) => Kind::Command(split_command(value)?),
            ("gomocup", _) => Kind::Gomocup(split_command(value)?),
            ("team", _) if !value.is_empty() => {
                self.team = Some(value.to_owned());
                return Ok(());
            }
            _ if PlayerFlags::WORDS.contains(&name) => {
                return self.flags.set(name, value).map_err(|cause| bad_value(name, value, cause));
            }
            _ => return Err(unknown_word(name)),
        };
        match std::mem::replace(&mut self.kind, kind) {
            Kind::Search => Ok(()),
            _ => Err(Problem::new("cli.two-kinds")),
        }
    }
}

fn unknown_word(name: &str) -> Problem {
    let known =
        PlayerFlags::WORDS.join("=, ") + "=, team=, random, novice, greedy, plain, cmd=, gomocup=";
    Problem::new("cli.unknown-word").with("name", name).with("known", known)
}

impl FromStr for Spec {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let mut spec = Self { text: text.to_owned(), ..Self::search(PlayerFlags::default()) };
        let mut given = Vec::new();
        for word in words(text) {
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            let name = name.trim().to_ascii_lowercase();
            if given.contains(&name) {
                return Err(Problem::new("cli.repeated").with("name", name));
            }
            spec.set(&name, value.trim())?;
            given.push(name);
        }
        let idle =
            |word: &&String| PlayerFlags::WORDS.contains(&word.as_str()) && !spec.kind.heeds(word);
        match given.iter().find(idle) {
            Some(word) => Err(Problem::new("cli.idle-word").with("name", word)),
            None => Ok(spec),
        }
    }
}

impl Kind {
    fn heeds(&self, word: &str) -> bool {
        match self {
            Self::Search => true,
            Self::Baseline(Baseline::PlainUct) => {
                ["time", "iterations", "threads", "seed"].contains(&word)
            }
            _ => ["time", "seed"].contains(&word),
        }
    }
}

/// Splits at commas. A command keeps its own, up to any `time=` and `team=` that end the SPEC.
fn words(mut text: &str) -> Vec<&str> {
    let begins = |text: &str, names: [&str; 2]| {
        names.iter().any(|name| text.trim_start().to_ascii_lowercase().starts_with(name))
    };
    let mut words = Vec::new();
    while !begins(text, ["cmd=", "gomocup="])
        && let Some((word, rest)) = text.split_once(',')
    {
        words.push(word);
        text = rest;
    }
    while let Some((rest, word)) = text.rsplit_once(',')
        && begins(word, ["time=", "team="])
        && !word.trim().contains([' ', '"', '\''])
    {
        words.push(word);
        text = rest;
    }
    words.push(text);
    words
}

/// Splits at spaces outside quotation marks. A backslash is itself, as Windows paths need.
fn split_command(text: &str) -> Result<Vec<String>, Problem> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut quote = None;
    for c in text.chars() {
        match quote {
            Some(mark) if c == mark => quote = None,
            None if c == '"' || c == '\'' => {
                quote = Some(c);
                word.get_or_insert_default();
            }
            None if c.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    match quote {
        Some(mark) => Err(Problem::new("records.unclosed").with("text", mark)),
        None if words.is_empty() => Err(Problem::new("cli.no-program")),
        None => Ok(words),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_keeps_its_commas_quotes_and_backslashes() {
        let spec: Spec = r#"team=a,cmd="C:\My Games\e.exe" -x 1,2 '',time=50"#.parse().unwrap();
        let command = [r"C:\My Games\e.exe", "-x", "1,2", ""].map(str::to_owned);
        assert_eq!(spec.kind, Kind::Command(command.to_vec()));
        assert_eq!((spec.flags.time, spec.team.as_deref()), (Some(50), Some("a")));
    }

    #[test]
    fn a_faulty_spec_is_refused_by_its_cause() {
        for (text, code) in [
            ("", "cli.unknown-word"),
            ("levle=easy", "cli.unknown-word"),
            ("time=0", "cli.bad-value"),
            ("time=1,time=2", "cli.repeated"),
            ("rung=21", "cli.bad-value"),
            ("rung=3,level=easy", "cli.bad-value"),
            ("random,greedy", "cli.two-kinds"),
            ("plain,level=easy", "cli.idle-word"),
            ("cmd=", "cli.no-program"),
            ("cmd='a", "records.unclosed"),
        ] {
            assert_eq!(
                text.parse::<Spec>().err().map(|problem| problem.code()),
                Some(code),
                "{text}"
            );
        }
    }
}
