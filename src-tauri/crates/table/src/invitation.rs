use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use parlour_games::{Problem, Seat};
use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};

/// The secret in a link: 128 bits from a cryptographic generator. Comparing two takes the same
/// time wherever they differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token(u128);

impl Token {
    pub(crate) fn random(rng: &mut impl CryptoRng) -> Self {
        Self(rng.random())
    }
}

impl FromStr for Token {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let is_whole = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let number = u128::from_str_radix(text, 16).ok().filter(|_| is_whole);
        number.map(Self).ok_or_else(|| Problem::new("lan.wrong-token"))
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl TryFrom<String> for Token {
    type Error = Problem;

    fn try_from(text: String) -> Result<Self, Problem> {
        text.parse()
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        token.to_string()
    }
}

/// Where a game is hosted, and who may come. It is saved, so that links outlast a restart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Invitation {
    pub address: SocketAddr,
    /// None for a seat that is not a guest's.
    pub seats: Vec<Option<Token>>,
    pub watchers: Token,
}

/// What a token entitles to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player(Seat),
    Watcher,
}

impl Invitation {
    pub fn role(&self, token: Token) -> Result<Role, Problem> {
        let seat = self.seats.iter().position(|&known| known == Some(token));
        let watcher = (token == self.watchers).then_some(Role::Watcher);
        seat.map(Role::Player).or(watcher).ok_or_else(|| Problem::new("lan.wrong-token"))
    }
}
