//! One game's state and the rules for changing it. No threads or files, and the time is passed in.

mod analysis;
mod hosting;
mod navigation;
mod snapshot;

use std::time::{Duration, Instant};

use jiff::Timestamp;
use parlour_games::{Event, MAX_SEATS, Position, Problem, Seat, Seats};
use parlour_records::{MAX_STEPS, NodeId};
use parlour_search::{Progress, Report, Request};

pub use snapshot::Snapshot;

use crate::clock::Clock;
use crate::saved::{ClocksAt, Finish};
use crate::{Player, SavedGame, Settings, Transform, VERSION};
use analysis::Bookmark;
use navigation::Ply;

const QUICK_REPLY: Duration = Duration::from_secs(1);

pub(crate) struct Session {
    game: SavedGame,
    /// At the cursor.
    position: Position,
    /// The line that runs through the cursor, from its first step to its last.
    line: Vec<Ply>,
    /// How many steps of `line` lead to the cursor.
    depth: usize,
    /// Whether the main line has ended. From then on it is fixed, and so is the game's result.
    concluded: bool,
    clock: Option<Clock>,
    /// What each computer made of its latest move, since the cursor last jumped.
    opinions: [Option<Progress>; MAX_SEATS],
    /// The search behind the step at the cursor.
    last_search: Option<Progress>,
    /// Set during analysis.
    bookmark: Option<Bookmark>,
}

impl Session {
    pub(crate) fn new(game: SavedGame, now: Instant) -> Result<Self, Problem> {
        let record = &game.record;
        let mut session = Self {
            concluded: record.position_at(record.tree.end())?.status().mover().is_none(),
            position: record.start(),
            line: Vec::new(),
            depth: 0,
            clock: None,
            opinions: [None; MAX_SEATS],
            last_search: None,
            bookmark: None,
            game,
        };
        session.move_cursor(session.cursor())?;
        session.sync_clock(now);
        Ok(session)
    }

    pub(crate) fn game(&self) -> &SavedGame {
        &self.game
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn cursor(&self) -> NodeId {
        self.game.table.cursor
    }

    /// Whose action is awaited: nobody's while the game is paused or over.
    pub(crate) fn active_seat(&self) -> Option<Seat> {
        self.position.status().mover().filter(|_| !self.game.table.paused)
    }

    pub(crate) fn deadline(&self) -> Option<(Seat, Instant)> {
        self.clock.as_ref()?.deadline()
    }

    /// A person's action, chosen while the cursor was at `node`.
    pub(crate) fn play(&mut self, node: NodeId, action: &str, now: Instant) -> Result<(), Problem> {
        self.expect_cursor(node)?;
        self.expect_person()?;
        if !self.position.is_action(action) {
            return Err(Problem::new("game.not-an-action").with("text", action));
        }
        if self.is_analysing() { self.try_action(action) } else { self.advance(action, now) }
    }

    pub(crate) fn expect_cursor(&self, node: NodeId) -> Result<(), Problem> {
        if node == self.cursor() { Ok(()) } else { Err(Problem::new("table.stale")) }
    }

    /// In analysis, a person acts for every seat.
    pub(crate) fn expect_person(&self) -> Result<(), Problem> {
        match self.position.status().mover() {
            Some(mover) if !self.is_human(mover) && !self.is_analysing() => {
                Err(Problem::new("table.computers-turn"))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn play_report(&mut self, report: &Report, now: Instant) -> Result<(), Problem> {
        let mover = self.position.status().mover();
        self.advance(&report.action, now)?;
        self.last_search = Some(report.totals);
        if let Some(mover) = mover {
            self.opinions[mover] = self.last_search;
        }
        Ok(())
    }

    /// The people at the table want a draw.
    pub(crate) fn offer_draw(&mut self, now: Instant) -> Result<(), Problem> {
        self.ask_computers_for_draw()?;
        self.advance(&Event::Draw.to_string(), now)
    }

    /// A computer agrees unless it thinks that it is ahead, or has not yet thought at all.
    pub(crate) fn ask_computers_for_draw(&self) -> Result<(), Problem> {
        let contenders = self.position.contenders();
        let even_chances = 1.0 / contenders.len() as f32 + 0.02;
        let agrees = |seat: Seat| {
            self.is_human(seat) || self.opinions[seat].is_some_and(|it| it.win_rate <= even_chances)
        };
        if self.position.status().mover().is_some() && !contenders.iter().all(agrees) {
            return Err(Problem::new("table.draw-declined"));
        }
        Ok(())
    }

    /// Plays any step at the cursor, and so resumes a paused game.
    pub(crate) fn advance(&mut self, step: &str, now: Instant) -> Result<(), Problem> {
        if self.is_analysing() {
            return Err(Problem::new("coach.analysing"));
        }
        let (step, before) = self.play_on_board(step)?;
        let SavedGame { record, table } = &mut self.game;
        let parent = table.cursor;
        table.assisted |= !record.tree[parent].children().is_empty();
        table.cursor = record.tree.add(parent, step);
        table.paused = false;
        table.updated = Timestamp::now();
        if let (Some(clock), Some(mover)) = (&mut self.clock, before.status().mover()) {
            clock.run(None, now);
            if self.position.turns() > before.turns() {
                clock.finish_turn(mover);
            }
            record.tree.set_clocks(table.cursor, clock.left_ms());
        }
        if !self.concluded {
            // What was only tried from here on must not become part of the game.
            if record.tree.fork(table.cursor).is_some() {
                record.tree.end_at(table.cursor);
            }
            self.conclude_if_over();
        }
        self.extend_line(&before)?;
        self.last_search = None;
        self.sync_clock(now);
        Ok(())
    }

    /// Changes only the position. Returns the step's proper spelling, and the position before.
    fn play_on_board(&mut self, step: &str) -> Result<(String, Position), Problem> {
        if self.game.record.tree.nodes().len() > MAX_STEPS {
            return Err(Problem::new("table.too-long").with("limit", MAX_STEPS));
        }
        let mut next = self.position.clone();
        let step = next.play(step)?;
        Ok((step, std::mem::replace(&mut self.position, next)))
    }

    fn conclude_if_over(&mut self) {
        let Some(outcome) = self.position.status().outcome() else { return };
        let table = &mut self.game.table;
        self.concluded = true;
        table.finish = (!table.is_copy).then(|| Finish {
            app_version: VERSION.to_owned(),
            at: table.updated,
            game: self.position.spec().to_string(),
            players: table.players.clone(),
            leaders: outcome.leaders.iter().collect(),
            scores: self.position.scores(),
            turns: self.position.turns(),
            assisted: table.assisted,
        });
    }

    pub(crate) fn seat(&mut self, seat: Seat, player: Player, now: Instant) -> Result<(), Problem> {
        player.check(&self.game.record.game)?;
        let table = &mut self.game.table;
        let absent = || Problem::new("game.seat-not-playing").with("seat", seat.saturating_add(1));
        let former = std::mem::replace(table.players.get_mut(seat).ok_or_else(absent)?, player);
        // Choosing a level during the first round is still setting up.
        let under_way = self.position.turns() as usize >= self.position.seats();
        table.assisted |= under_way && former != player;
        // Handing one's own turn to a computer asks it to move.
        if former.is_human() && !player.is_human() && self.position.status().mover() == Some(seat) {
            self.set_paused(false, now);
        }
        self.opinions[seat] = None;
        self.match_tokens_to_guests();
        Ok(())
    }

    pub(crate) fn set_transform(&mut self, transform: Transform) {
        self.game.table.transform = transform;
    }

    pub(crate) fn set_paused(&mut self, paused: bool, now: Instant) {
        self.game.table.paused = paused || self.is_analysing();
        self.sync_clock(now);
    }

    /// Charges the running clock, notes the clocks for saving, and runs the one that should run.
    pub(crate) fn sync_clock(&mut self, now: Instant) {
        let seat = self.active_seat().filter(|_| !self.position.must_pass());
        let Some(clock) = &mut self.clock else { return };
        let was_running = clock.deadline().is_some();
        clock.run(seat, now);
        // Looking at an earlier position must not forget the time used in the current turn.
        if was_running || seat.is_some() {
            let table = &mut self.game.table;
            table.clocks = Some(ClocksAt { node: table.cursor, left_ms: clock.left_ms() });
        }
    }

    /// What to ask of the search, if a computer is to act.
    pub(crate) fn request(&self, settings: &Settings) -> Option<Request> {
        let seat = self.active_seat().filter(|_| !self.position.must_pass())?;
        let players = &self.game.table.players;
        let (strength, time) = players[seat].effort()?;
        let caps = [
            settings.quick_replies.then_some(QUICK_REPLY),
            self.clock.as_ref().map(|clock| clock.budget(seat)),
        ];
        let allied = |&seat: &Seat| players[seat].allied && !players[seat].is_human();
        let allies: Seats = self.position.contenders().iter().filter(allied).collect();
        // An alliance needs two members, and somebody to play against.
        let is_alliance = allies.len() > 1 && allies != self.position.contenders();
        Some(Request {
            strength,
            algorithm: players[seat].algorithm,
            time: Some(caps.into_iter().flatten().fold(time, Duration::min)),
            paced: true,
            threads: settings.search_threads(),
            allies: if is_alliance { allies } else { Seats::NONE },
            ..Request::default()
        })
    }

    fn is_human(&self, seat: Seat) -> bool {
        self.game.table.players[seat].is_human()
    }
}

#[cfg(test)]
mod tests;
