//! Turns the argument parser's errors into problems, so that they are translated and fit one line.

use std::error::Error as _;
use std::ffi::OsString;

use clap::CommandFactory;
use clap::error::{ContextKind, Error, ErrorKind};
use parlour_games::Problem;

use crate::commands::CommandLine;
use crate::values::bad_value;

pub(crate) fn problem(error: &Error, words: &[OsString]) -> Problem {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let name = context(ContextKind::InvalidArg);
    let flag = name.split(' ').next().unwrap_or_default();
    let cause = error.source().and_then(|cause| cause.downcast_ref::<Problem>());
    match (error.kind(), cause) {
        (_, Some(cause)) => bad_value(flag, &context(ContextKind::InvalidValue), cause.clone()),
        (ErrorKind::InvalidUtf8, _) => {
            let place = words.iter().rposition(|word| word.to_str().is_none());
            Problem::new("cli.not-utf8").with("number", place.unwrap_or_default())
        }
        (ErrorKind::MissingSubcommand, _) => {
            Problem::new("cli.no-command").with("known", commands())
        }
        (ErrorKind::InvalidSubcommand, _) => Problem::new("cli.unknown-command")
            .with("name", context(ContextKind::InvalidSubcommand))
            .with("known", commands()),
        (ErrorKind::UnknownArgument, _) => Problem::new("cli.unknown-argument").with("name", name),
        (ErrorKind::MissingRequiredArgument, _) => Problem::new("cli.missing").with("name", name),
        (ErrorKind::InvalidValue, _) => Problem::new("cli.no-value").with("name", name),
        (ErrorKind::ArgumentConflict, _) => match context(ContextKind::PriorArg) {
            other if other == name => Problem::new("cli.repeated").with("name", flag),
            other => Problem::new("cli.conflict").with("name", name).with("other", other),
        },
        _ => Problem::new("cli.misused").with("name", name),
    }
}

fn commands() -> String {
    let command = CommandLine::command();
    command.get_subcommands().map(clap::Command::get_name).collect::<Vec<_>>().join(", ")
}
