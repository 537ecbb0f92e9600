//! Hosts a table without a window, until it is interrupted.

use std::net::SocketAddr;
use std::sync::{Arc, mpsc};

use parlour_games::{GameSpec, Position, Problem};
use parlour_lan::{Host, Link, USUAL_PORT, local_addresses};
use parlour_records::TimeControl;
use parlour_table::{
    Invitation, Player, PlayerKind, Room, SaveSlot, SavedGame, Setup, Store, Table, Update,
};

use crate::args;
use crate::console::{note, print};
use crate::language::{explain, say, seat_name, text};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game and its options
    #[arg(long)]
    game: String,
    /// Where to listen [default: this device's address on the local network, and port 7420]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address)]
    bind: Option<SocketAddr>,
    /// Who takes the next seat: guest, easy, normal, hard or expert [default: guests]
    #[arg(long = "player", value_name = "WHO", value_parser = player)]
    players: Vec<Player>,
    /// Seconds each and seconds added a turn, as 300+2, or seconds a turn, as 1/30
    #[arg(long, value_parser = clock)]
    clock: Option<TimeControl>,
    /// Go on with the latest unfinished game of this kind that was hosted, under the same links
    #[arg(long, conflicts_with_all = ["players", "clock"])]
    resume: bool,
}

pub(crate) fn run(args: &Args) -> Result<(), Problem> {
    let spec: GameSpec = args.game.parse()?;
    let root = Store::default_root().ok_or_else(|| Problem::new("cli.serve.no-folder"))?;
    let store = Arc::new(Store::new(root));
    let (slot, game) = match args.resume {
        true => latest_hosted(&store, &spec)?,
        false => (SaveSlot::fresh(), setup(args, &spec)?.new_game()?),
    };
    let address = match args.bind.or(game.invitation().map(|invitation| invitation.address)) {
        Some(address) => address,
        None => SocketAddr::new(local_addresses()?[0], USUAL_PORT),
    };
    let start = game.record().start();
    let (tell, events) = mpsc::channel();
    let interrupt = tell.clone();
    // Without the handler, an interruption still ends the program, and the game is already saved.
    let _ = ctrlc::set_handler(move || drop(interrupt.send(None)));
    let table = Table::open(&Room::new(store, move |it| drop(tell.send(Some(it)))), slot, game)?;
    let _host = Host::start(&table, address)?;
    table.invitation()?.map_or(Ok(()), |invitation| print_links(&invitation, &start))?;

    let mut was_saved = true;
    while let Ok(Some(update)) = events.recv() {
        match update {
            Update::Notice { problem } => note(explain(&problem)),
            Update::Changed { snapshot } => {
                if let Some(cause) = snapshot.unsaved.as_ref().filter(|_| was_saved) {
                    note(say("table.unsaved", &[("cause", &explain(cause))]));
                }
                was_saved = snapshot.unsaved.is_none();
            }
            _ => {}
        }
    }
    Ok(())
}

fn setup(args: &Args, spec: &GameSpec) -> Result<Setup, Problem> {
    let seats = Position::new(spec).seats();
    let mut players = args.players.clone();
    players.resize(players.len().max(seats), guest());
    Ok(Setup {
        game: spec.to_string(),
        players,
        names: vec![String::new(); seats],
        first: Some(0),
        time_control: args.clock,
        move_limit: None,
    })
}

fn latest_hosted(store: &Store, spec: &GameSpec) -> Result<(SaveSlot, SavedGame), Problem> {
    let recent = store.recent_games(usize::MAX).into_iter();
    let mut games = recent.filter_map(|entry| store.open_game(&entry.id).ok());
    let found =
        games.find(|(_, it)| it.record().game.id() == spec.id() && it.invitation().is_some());
    found.ok_or_else(|| Problem::new("cli.serve.nothing-to-resume").with("game", spec.id()))
}

/// Only the seats' links go to stdout, so that a script can read one a line.
fn print_links(invitation: &Invitation, start: &Position) -> Result<(), Problem> {
    let link = |token| Link { address: invitation.address, token };
    note(say("cli.serve.watchers", &[("link", &link(invitation.watchers))]));
    for (seat, &token) in invitation.seats.iter().enumerate() {
        if let Some(token) = token {
            note(say("cli.serve.seat", &[("seat", &seat_name(start, seat))]));
            print(link(token))?;
        }
    }
    note(text("cli.serve.running"));
    Ok(())
}

fn guest() -> Player {
    Player { remote: true, ..Player::default() }
}

fn player(name: &str) -> Result<Player, Problem> {
    let computer = |kind| Player { kind, ..Player::default() };
    args::one_of(
        name,
        &[
            ("guest", guest()),
            ("easy", computer(PlayerKind::Easy)),
            ("normal", computer(PlayerKind::Normal)),
            ("hard", computer(PlayerKind::Hard)),
            ("expert", computer(PlayerKind::Expert)),
        ],
    )
}

fn address(text: &str) -> Result<SocketAddr, Problem> {
    let text = text.trim().to_ascii_lowercase().replace("localhost", "127.0.0.1");
    text.parse().map_err(|_| Problem::new("cli.serve.takes-address"))
}

fn clock(text: &str) -> Result<TimeControl, Problem> {
    TimeControl::parse(text)
        .ok_or_else(|| Problem::new("cli.takes-one-of").with("allowed", "300, 300+2, 1/30"))
}
