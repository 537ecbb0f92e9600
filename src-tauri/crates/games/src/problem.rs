use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use ts_rs::TS;

/// How much of one value a message quotes: values come from files and can be megabytes long.
const LONGEST_VALUE: usize = 240;

/// Something that went wrong, as a value that the page and the command line translate.
///
/// `code` is a key in `ui/locales`. Its text names the values as `{name}`, and the underlying
/// problem as `{cause}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Problem {
    code: &'static str,
    values: BTreeMap<&'static str, String>,
    cause: Option<Box<Problem>>,
}

impl Problem {
    pub fn new(code: &'static str) -> Self {
        Self { code, values: BTreeMap::new(), cause: None }
    }

    /// Adds a value for the message. It is kept to one line of a readable length.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl fmt::Display) -> Self {
        let whole = value.to_string();
        let mut chars = whole.chars().map(|c| if c.is_control() { ' ' } else { c });
        let mut shown: String = chars.by_ref().take(LONGEST_VALUE).collect();
        if chars.next().is_some() {
            shown.push('…');
        }
        self.values.insert(name, shown);
        self
    }

    #[must_use]
    pub fn because(mut self, cause: Problem) -> Self {
        self.cause = Some(Box::new(cause));
        self
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    pub fn values(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.values.iter().map(|(name, value)| (*name, value.as_str()))
    }

    pub fn cause(&self) -> Option<&Problem> {
        self.cause.as_deref()
    }
}

/// The untranslated form, for logs and failed tests.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code)?;
        for (name, value) in &self.values {
            write!(f, " {name}={value:?}")?;
        }
        self.cause().map_or(Ok(()), |cause| write!(f, ": {cause}"))
    }
}

impl std::error::Error for Problem {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quoted_value_is_one_short_line() {
        let problem = Problem::new("game.not-an-action").with("text", "冰\n".repeat(1000));
        let shown = problem.value("text").unwrap();
        assert_eq!(shown.chars().count(), LONGEST_VALUE + 1);
        assert!(shown.starts_with("冰 冰") && shown.ends_with('…'));
    }
}
