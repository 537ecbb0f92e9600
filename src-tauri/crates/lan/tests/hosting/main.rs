//! A real host on loopback, and what its guests can and cannot do.

mod fixture;
mod guards;
mod playing;

use fixture::*;
use parlour_table::{Command, Table};
use serde_json::{Value, json};

fn refused<T>(code: &str) -> Result<T, String> {
    Err(code.to_owned())
}

/// A command of the host's own, written as the page writes it.
fn as_host(table: &Table, command: Value) -> Result<(), String> {
    let command: Command = serde_json::from_value(command).unwrap();
    table.send(command).map_err(|problem| problem.code().to_owned())
}

fn hosting_command(command: Value) -> Value {
    json!({ "kind": "party", "command": command })
}

fn moves(hosted: &Hosted) -> String {
    hosted.table.record().unwrap().moves().join(" ")
}
