//! What a game with guests needs: tokens, names, take-backs and rematches.

use std::net::SocketAddr;
use std::time::Instant;

use parlour_games::{Event, Problem, Seat};
use parlour_records::NodeId;

use super::Session;
use crate::setup::tidy_name;
use crate::{Invitation, SavedGame, Setup, Token};

impl Session {
    pub(crate) fn is_concluded(&self) -> bool {
        self.concluded
    }

    /// Whether the cursor is where the game stands, which is all that guests are shown.
    pub(crate) fn is_live(&self) -> bool {
        !self.is_analysing() && self.cursor() == self.game.record.tree.end()
    }

    /// Goes to where the game stands, and gives each guest a token unless it has one.
    pub(crate) fn invite(&mut self, address: SocketAddr, now: Instant) -> Result<(), Problem> {
        self.end_analysis(now)?;
        if !self.is_live() {
            self.jump(self.game.record.tree.end(), now)?;
        }
        let fresh = || Invitation { address, seats: Vec::new(), watchers: Token::random() };
        self.game.table.invitation.get_or_insert_with(fresh).address = address;
        self.match_tokens_to_guests();
        Ok(())
    }

    pub(super) fn match_tokens_to_guests(&mut self) {
        let table = &mut self.game.table;
        let Some(Invitation { seats, .. }) = &mut table.invitation else { return };
        seats.resize(table.players.len(), None);
        for (token, player) in seats.iter_mut().zip(&table.players) {
            *token = player.is_guest().then(|| token.unwrap_or_else(Token::random));
        }
    }

    /// Without a seat, the watchers'.
    pub(crate) fn replace_token(&mut self, seat: Option<Seat>) {
        let Some(invitation) = &mut self.game.table.invitation else { return };
        match seat {
            Some(seat) => invitation.seats.get_mut(seat).into_iter().for_each(|it| *it = None),
            None => invitation.watchers = Token::random(),
        }
        self.match_tokens_to_guests();
    }

    pub(crate) fn rename(&mut self, seat: Seat, name: &str) -> Result<(), Problem> {
        let place = self.game.record.players.get_mut(seat);
        *place.ok_or_else(|| Problem::new("lan.not-your-seat"))? = tidy_name(name)?;
        Ok(())
    }

    /// The node at which the seat began its latest turn. Nothing goes back past a seat's leaving.
    pub(crate) fn take_back_point(&self, seat: Seat) -> Result<NodeId, Problem> {
        let tree = &self.game.record.tree;
        let is_event = |depth: usize| Event::parse(tree[self.line[depth].node].step()).is_some();
        let mut depths = (0..self.depth).rev().take_while(|&depth| !is_event(depth));
        let found = depths.find(|&depth| {
            let ply = self.line[depth];
            ply.mover == seat && !ply.forced_pass && !ply.mid_turn
        });
        found.map(|depth| self.node_at(depth)).ok_or_else(|| Problem::new("lan.nothing-to-undo"))
    }

    pub(crate) fn take_back(&mut self, seat: Seat, now: Instant) -> Result<(), Problem> {
        let node = self.take_back_point(seat)?;
        self.game.record.tree.end_at(node);
        self.game.table.assisted = true;
        self.jump(node, now)?;
        self.set_paused(false, now);
        Ok(())
    }

    /// A new game of the same players, in which the second of them begins. Each keeps its link.
    pub(crate) fn rematch(&self, now: Instant) -> Result<Self, Problem> {
        let SavedGame { record, table } = &self.game;
        let setup = Setup {
            game: record.game.to_string(),
            players: table.players.clone(),
            names: record.players.clone(),
            first: Some(1),
            time_control: record.time_control,
            move_limit: record.move_limit,
        };
        let mut game = setup.new_game()?;
        game.table.invitation = table.invitation.clone();
        game.table.invitation.iter_mut().for_each(|it| it.seats.rotate_left(1));
        Self::new(game, now)
    }
}
