//! A game in the terminal.

use std::fs::File;
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use parlour_games::{Event, PASS, Position, Problem, Seat, Seats};
use parlour_records::{Format, NodeId, Record};
use parlour_search::Level;

use super::show::describe;
use crate::console::{self, print};
use crate::language::{explain, say, seat_name, text, title};
use crate::players::{self, Kind, Player, PlayerFlags, Spec};
use crate::source::Source;

/// How many legal actions `hint` lists. A game can have over a thousand.
const MOST_LISTED: usize = 72;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,
    /// Who takes the next seat: human, or a SPEC as in match [default: you, then computers]
    #[arg(long = "player", value_name = "SPEC")]
    players: Vec<Spec>,
    #[command(flatten, next_help_heading = "For seats without a --player (default: --level easy)")]
    computer: PlayerFlags,
}

struct Game {
    record: Record,
    cursor: NodeId,
    position: Position,
    /// `None` is a person.
    seats: Vec<Option<Box<dyn Player>>>,
    /// The file that this game was last saved to: the only one that it may replace.
    saved_to: Option<PathBuf>,
}

/// What follows a line that a person typed.
enum Next {
    Ask,
    Draw,
    Quit,
}

pub(crate) fn run(args: &Args) -> Result<(), Problem> {
    let record = args.source.record()?;
    let cursor = record.tree.end();
    let position = record.position_at(cursor)?;
    let seats = seat_players(args, &position)?;
    print(say("cli.play.welcome", &[("game", &title(record.game.id()))]))?;
    let mut game = Game { record, cursor, position, seats, saved_to: None };
    loop {
        game.play_computers()?;
        print(format_args!("\n{}", describe(&game.position)))?;
        if game.seats.iter().all(Option::is_some) || !game.ask()? {
            return Ok(());
        }
    }
}

fn seat_players(args: &Args, position: &Position) -> Result<Vec<Option<Box<dyn Player>>>, Problem> {
    let mut specs = args.players.clone();
    let computer = Spec::search(args.computer.clone().or_level(Level::Easy));
    if specs.is_empty() {
        // A game that is taken up again is yours to move.
        specs.resize(position.status().mover().unwrap_or(0), computer.clone());
        specs.push("human".parse()?);
    }
    specs.resize(specs.len().max(position.seats()), computer);
    players::check(&specs, position)?;
    let specs: Vec<_> = specs.iter().collect();
    let start = |(seat, spec): (Seat, &&Spec)| match spec.kind {
        Kind::Human => Ok(None),
        _ => spec
            .start(players::allies(&specs, seat), spec.flags.seed.unwrap_or_else(rand::random))
            .map(Some),
    };
    specs.iter().enumerate().map(start).collect()
}

impl Game {
    fn step(&mut self, step: &str) -> Result<(), Problem> {
        self.cursor = self.record.tree.add(self.cursor, self.position.play(step)?);
        self.record.tree.promote(self.cursor);
        Ok(())
    }

    /// Plays on until a person has a choice to make, or the game is over.
    fn play_computers(&mut self) -> Result<(), Problem> {
        while let Some(seat) = self.position.status().mover() {
            let name = seat_name(&self.position, seat);
            let path = self.record.tree.path(self.cursor);
            let steps: Vec<_> =
                path.iter().map(|&id| self.record.tree[id].step().to_owned()).collect();
            let chosen = match &mut self.seats[seat] {
                _ if self.position.must_pass() => Ok(PASS.to_owned()),
                Some(player) => players::legal_action(player.as_mut(), &self.position, &steps),
                None => break,
            };
            match chosen {
                Ok(action) => {
                    print(say("cli.play.plays", &[("seat", &name), ("action", &action)]))?;
                    self.step(&action)?;
                }
                Err(cause) => {
                    print(explain(
                        &Problem::new("cli.forfeit").with("player", name).because(cause),
                    ))?;
                    self.step(&Event::Resign(seat).to_string())?;
                }
            }
        }
        Ok(())
    }

    /// Takes lines until one changes the board. Returns whether to go on.
    fn ask(&mut self) -> Result<bool, Problem> {
        if self.position.status().mover().is_none() {
            print(text("cli.play.over"))?;
        }
        loop {
            console::print_part("> ")?;
            let Some(line) = console::input()? else { return print("").map(|()| false) };
            // A terminal has already shown the end of the line.
            if !std::io::stdin().is_terminal() {
                print("")?;
            }
            match self.obey(&line) {
                Ok(Next::Ask) => {}
                Ok(Next::Draw) => return Ok(true),
                Ok(Next::Quit) => return Ok(false),
                Err(problem) => print(explain(&problem))?,
            }
        }
    }

    fn obey(&mut self, line: &str) -> Result<Next, Problem> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match &*word.to_ascii_lowercase() {
            "" => Ok(Next::Ask),
            "quit" | "exit" | "q" => Ok(Next::Quit),
            "board" => Ok(Next::Draw),
            "help" | "?" => print(text("cli.play.help")).map(|()| Next::Ask),
            "hint" | "moves" => self.hint(rest.trim()).map(|()| Next::Ask),
            "save" => self.save(rest.trim()).map(|()| Next::Ask),
            "undo" => self.undo().map(|()| Next::Draw),
            "resign" => {
                let seat = self.position.status().mover().ok_or(Problem::new("game.over"))?;
                self.step(&Event::Resign(seat).to_string()).map(|()| Next::Draw)
            }
            _ if self.position.is_action(line) => self.step(line).map(|()| Next::Draw),
            _ => Err(Problem::new("cli.play.unknown").with("text", line)),
        }
    }

    fn hint(&self, start: &str) -> Result<(), Problem> {
        let start = start.to_ascii_lowercase();
        let mut legal = self.position.legal();
        legal.retain(|action| action.to_ascii_lowercase().starts_with(&start));
        for row in legal[..legal.len().min(MOST_LISTED)].chunks(8) {
            print(row.join("  "))?;
        }
        match legal.len() {
            0 => print(text("cli.play.no-actions")),
            1..=MOST_LISTED => Ok(()),
            count => print(say("cli.play.more-actions", &[("count", &count)])),
        }
    }

    /// Goes back to the last choice that a person made. What follows stays, as a variation.
    fn undo(&mut self) -> Result<(), Problem> {
        let people: Seats =
            (0..self.seats.len()).filter(|&seat| self.seats[seat].is_none()).collect();
        let mut position = self.record.start();
        let mut choice = None;
        for id in self.record.tree.path(self.cursor) {
            if position.status().mover().is_some_and(|seat| people.contains(seat))
                && !position.must_pass()
            {
                choice = self.record.tree[id].parent();
            }
            position.play(self.record.tree[id].step())?;
        }
        self.cursor = choice.ok_or(Problem::new("cli.play.nothing-to-undo"))?;
        self.position = self.record.position_at(self.cursor)?;
        Ok(())
    }

    fn save(&mut self, name: &str) -> Result<(), Problem> {
        let fallback = || {
            self.saved_to
                .clone()
                .unwrap_or_else(|| format!("{}.parlour", self.record.game.id()).into())
        };
        let path = if name.is_empty() { fallback() } else { name.trim_matches('"').into() };
        let written = parlour_records::write(&self.record, format_of(&path))?;
        let file = if self.saved_to.as_ref() == Some(&path) {
            File::create(&path)
        } else {
            File::create_new(&path)
        };
        file.and_then(|mut file| file.write_all(written.as_bytes()))
            .map_err(|error| console::cannot_write(path.display(), &error))?;
        print(say("cli.play.saved", &[("path", &path.display())]))?;
        self.saved_to = Some(path);
        Ok(())
    }
}

fn format_of(path: &Path) -> Format {
    let extension = path.extension().unwrap_or_default();
    // NineChess's files are `.txt`, but so is anybody's text.
    [Format::Json, Format::Sgf, Format::Psq]
        .into_iter()
        .find(|format| extension.eq_ignore_ascii_case(format.extension()))
        .unwrap_or(Format::Text)
}
