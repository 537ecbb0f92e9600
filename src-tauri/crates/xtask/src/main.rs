//! `cargo xtask run` starts Parlour and `cargo xtask test` runs every check. Each first installs
//! what it lacks.

mod checks;
mod shell;
mod system;

use std::process::ExitCode;

use shell::{Outcome, cargo, run};
use system::Purpose;

const USAGE: &str = "\
usage: cargo xtask run [RECORD]     start the app
       cargo xtask test [STAGE…]    run every check, or only: lint, rust, page, app";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.split_first() {
        Some((task, rest)) if task == "run" => start(rest),
        Some((task, rest)) if task == "test" => checks::test(rest),
        _ => Err(USAGE.to_owned()),
    };
    outcome.map_or_else(
        |message| {
            eprintln!("{message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn start(arguments: &[String]) -> Outcome {
    // A record's path is relative to where the command was typed, so the folder is not changed.
    let mut command = cargo(&["run", "--release", "--locked", "--package"]);
    command.current_dir(".");
    if system::has_display() {
        system::provide(Purpose::Run)?;
        return run(command.args(["parlour", "--"]).args(arguments));
    }
    eprintln!("There is no display, so Parlour starts in the terminal.");
    command.args(["parlour-cli", "--", "play"]).args(arguments);
    if arguments.is_empty() {
        command.args(["--game", "fire-and-ice"]);
    }
    run(&mut command)
}
