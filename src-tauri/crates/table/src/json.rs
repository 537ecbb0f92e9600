//! Reading our own JSON files, and telling a damaged one from a later Parlour's.

use parlour_games::Problem;
pub(crate) use parlour_records::parse_json as from_bytes;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// What a well-formed file means, unless its `version` is later than `known`.
pub(crate) fn from_versioned<T: DeserializeOwned>(json: &Value, known: u32) -> Result<T, Problem> {
    if json["version"].as_u64() > Some(known.into()) {
        return Err(Problem::new("store.newer-version"));
    }
    T::deserialize(json).map_err(|_| unknown_value())
}

pub(crate) fn unknown_value() -> Problem {
    Problem::new("store.unknown-value")
}

/// Whether a file that cannot be read looks like the work of a later Parlour, which may add games,
/// options and levels without changing the format. No crash or bad disk leaves well-formed JSON.
pub(crate) fn is_newer(problem: &Problem) -> bool {
    const CODES: [&str; 4] = [
        "store.newer-version",
        "store.unknown-value",
        "records.newer-version",
        "records.newer-value",
    ];
    CODES.contains(&problem.code())
}

pub(crate) fn to_bytes(value: &impl serde::Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("what is stored is plain data")
}
