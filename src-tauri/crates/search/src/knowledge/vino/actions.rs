//! Scores each of Vino's actions by what it encloses and spoils, without playing it.

use parlour_games::vino::{Action, Cells, Kind, Piece, Vino};
use parlour_games::{Game, Seat};

use super::land::{nooks, roomy, usable};
use super::{POSITION_WEIGHTS, STAGES, stage};
use crate::terms::Terms;

pub(super) const TERMS: usize = 22;
const PUSHES: usize = 16;
const ENDS: usize = 20;

/// An enclosure that reaches further from its piece than this is not noticed until it is played.
const NOTICE: usize = 4;

struct Scorer<'a> {
    game: &'a Vino,
    me: Seat,
    empty: Cells,
    land: [Cells; 2],
    /// The empty cells that border on the opponent, and so can be in no territory of the mover's.
    tainted: Cells,
    /// Where a piece touches the rim or one of its owner's, as it must to enclose anything.
    anchors: Cells,
    /// Where the opponent could soon enclose something.
    their_nooks: [Cells; 2],
}

#[inline(always)]
pub(super) fn list<T: Terms>(
    weights: &'static [f32],
    game: &Vino,
    me: Seat,
    mut offer: impl FnMut(Action, T),
) {
    // A player left alone is at the end of the round, however many pieces remain.
    let stage = if game.has_ended(1 - me) { STAGES - 1 } else { stage(game) };
    let first = POSITION_WEIGHTS + stage * TERMS;
    let scorer = Scorer::new(game, me);
    for kind in Kind::ALL {
        for &orientation in kind.orientations() {
            for elbow in game.placements(kind, orientation).iter() {
                let (piece, mut terms) = (Piece { kind, orientation, elbow }, T::new(weights));
                terms.add_all(first, scorer.placement(piece));
                offer(Action::Place(piece), terms);
            }
        }
    }
    for action in game.pushes() {
        let mut terms = T::new(weights);
        terms.add_all(first + PUSHES, scorer.push(action));
        offer(action, terms);
    }
    if game.may_end() {
        let mut terms = T::new(weights);
        terms.add_all(first + ENDS, [1.0, f32::from(game.has_ended(1 - me))]);
        offer(Action::End, terms);
    }
}

impl<'a> Scorer<'a> {
    #[inline(always)]
    fn new(game: &'a Vino, me: Seat) -> Self {
        let board = game.board();
        let (empty, area) = (board.empty(), board.area());
        let land = board.territories();
        let inland =
            parlour_games::Direction::ALL.iter().fold(area, |it, &to| it & area.shifted(to));
        Self {
            game,
            me,
            empty,
            land: [land[me], land[1 - me]],
            tainted: board.covered(1 - me).grown() & empty,
            anchors: (area - inland) | board.covered(me).grown_with_corners(),
            their_nooks: nooks(empty - board.covered(me).grown() - land[1 - me], empty),
        }
    }

    #[inline(always)]
    fn placement(&self, piece: Piece) -> [f32; PUSHES] {
        let cells = piece.cells();
        let (empty, around) = (self.empty - cells, cells.grown());
        let halo = around & empty;
        let meets = |others: Cells| !(cells & others).is_empty();
        let is_anchored = meets(self.anchors);
        let enclosed = if is_anchored { self.enclosed(halo, empty) } else { Cells::NONE };
        let exposed = roomy(enclosed);
        let spoiled = if meets(self.land[1]) { cells.flood(self.land[1]).len() } else { 0 };
        let [corners, pockets] = nooks(halo - self.tainted - enclosed, empty);
        let is_at_home = meets(self.land[0]);
        let skips = piece.kind as usize - self.game.phase(self.me) as usize;
        let threatened = f32::from(usable(self.game, 1 - self.me, Kind::Vino) > 0);
        let (thin, wide) = ((enclosed - exposed).len() as f32, exposed.len().min(12) as f32);
        [
            thin / 2.0,
            thin.min(1.0),
            threatened * wide / 4.0,
            (1.0 - threatened) * wide * f32::from(!is_at_home) / 4.0,
            spoiled.min(12) as f32 / 4.0,
            f32::from(spoiled > 0),
            f32::from(is_at_home) * threatened,
            f32::from(is_at_home) * (1.0 - threatened),
            f32::from(skips > 0),
            f32::from(is_anchored),
            corners.len() as f32 / 2.0,
            pockets.len() as f32,
            (around & self.their_nooks[0]).len() as f32 / 2.0,
            (around & self.their_nooks[1]).len() as f32,
            (halo - self.tainted).len() as f32 / 4.0,
            (halo & self.tainted).len() as f32 / 4.0,
        ]
    }

    /// The small regions beside a new piece that border on no piece of the opponent's.
    #[inline(always)]
    fn enclosed(&self, halo: Cells, empty: Cells) -> Cells {
        let clean = empty - self.tainted;
        let near = (0..NOTICE).fold(halo & clean, |near, _| near.grown() & clean);
        let leaks = (empty - near).grown() & near;
        near - leaks.flood(near)
    }

    fn push(&self, action: Action) -> [f32; ENDS - PUSHES] {
        let mut next = *self.game;
        next.play_unchecked(action);
        let land = next.board().territories();
        let change = |before: Cells, after: Cells| after.len() as f32 - before.len() as f32;
        let gain = change(self.land[0], land[self.me]).clamp(-8.0, 8.0);
        let harm = -change(self.land[1], land[1 - self.me]).clamp(-8.0, 8.0);
        [1.0, gain / 2.0, harm / 2.0, f32::from(self.game.phase(self.me) < Kind::Vino)]
    }
}
