//! A Morris position without its history, small enough to try every action on.
//!
//! A bitboard gives each ring a byte, with the corners on the even bits, so that whole sets of men
//! step round the rings or across them in one shift.

use parlour_games::Seat;
use parlour_games::morris::{Action, Morris, Point, Rules};

const BOARD: u32 = 0xff_ffff;
const CORNERS: u32 = 0x55_5555;
const MIDDLES: u32 = 0xaa_aaaa;

// What each feature is worth, in men.
const STEP: f32 = 0.1;
const STEP_WHILE_PLACING: f32 = 0.08;
const CRAMPED: f32 = 1.2;
const MILL: f32 = 0.1;
const OWN_THREAT: f32 = 0.8;
const STOPPABLE_THREAT: f32 = 0.1;
const UNSTOPPABLE_THREAT: f32 = 0.7;
const DECIDED: f32 = 12.0;

#[inline]
fn clockwise(set: u32) -> u32 {
    set << 1 & 0xfe_fefe | set >> 7 & 0x01_0101
}

#[inline]
fn anticlockwise(set: u32) -> u32 {
    set >> 1 & 0x7f_7f7f | set << 7 & 0x80_8080
}

#[derive(Clone, Copy)]
pub(super) struct Sketch {
    rules: &'static Rules,
    /// The points that have a line across the rings.
    spokes: u32,
    men: [u32; 2],
    in_hand: [u32; 2],
    /// Men on the board and in hand.
    force: [u32; 2],
    free: u32,
    /// Points where a seat's mill would capture nothing.
    spent: [u32; 2],
}

impl Sketch {
    pub(super) fn new(game: &Morris) -> Self {
        let rules = game.rules();
        let has_diagonals = rules.board.lines().len() > 16;
        Self {
            rules,
            spokes: if has_diagonals { BOARD } else { MIDDLES },
            men: [0, 1].map(|seat| game.men(seat)),
            in_hand: [0, 1].map(|seat| game.in_hand(seat)),
            force: [0, 1].map(|seat| game.men_left(seat)),
            free: game.free(),
            spent: [0; 2],
        }
    }

    /// How `me` stands after an action, in men, counting a capture that it earns.
    #[inline]
    pub(super) fn score_after(mut self, me: Seat, action: Action) -> f32 {
        let earned = f32::from(self.captures(me, action));
        match action {
            Action::Place(to) => {
                self.in_hand[me] -= 1;
                self.shift(me, to.bit());
            }
            Action::Move { from, to } => {
                if self.rules.numbered {
                    self.spent[me] |= from.bit() & self.completing(self.men[me]);
                }
                self.shift(me, from.bit() | to.bit());
            }
            Action::Capture(point) => {
                self.men[1 - me] ^= point.bit();
                self.force[1 - me] -= 1;
                if !(self.rules.bars_captured_points && self.in_hand != [0; 2]) {
                    self.free ^= point.bit();
                }
            }
            Action::Pass => {}
        }
        // A capture also takes away a threat, more often than not.
        1.5 * earned - self.score(1 - me)
    }

    /// Whether an action closes a mill that captures.
    #[inline]
    pub(super) fn captures(&self, me: Seat, action: Action) -> bool {
        let closes = |men, to: Point| self.completing(men) & !self.spent[me] & to.bit() != 0;
        match action {
            Action::Place(to) => closes(self.men[me], to),
            Action::Move { from, to } => closes(self.men[me] ^ from.bit(), to),
            Action::Capture(_) | Action::Pass => false,
        }
    }

    /// How `me` stands, in men, at the start of its turn.
    pub(super) fn score(&self, me: Seat) -> f32 {
        let other = 1 - me;
        let threats = self.threats(other);
        if self.force[me] < 3 {
            return -2.0 * DECIDED;
        }
        let initiative = if self.threats(me) != 0 {
            if self.force[other] == 3 { DECIDED } else { OWN_THREAT }
        } else if threats == 0 {
            0.0
        } else if threats.is_power_of_two() && threats & self.reach(me) != 0 {
            -STOPPABLE_THREAT
        } else if self.force[me] == 3 {
            -DECIDED / 2.0
        } else {
            -UNSTOPPABLE_THREAT
        };
        initiative + self.standing(me) - self.standing(other)
    }

    /// The free points where a seat could close a mill in one action.
    #[inline]
    pub(super) fn threats(&self, seat: Seat) -> u32 {
        let men = self.men[seat];
        let points = if self.goes_anywhere(seat) {
            self.completing(men)
        } else {
            // The man that arrives must come from outside the line.
            let (before, after, across) = (clockwise(men), anticlockwise(men), self.across(men));
            before & after & MIDDLES & across
                | before & clockwise(before) & CORNERS & (after | across)
                | after & anticlockwise(after) & CORNERS & (before | across)
                | self.completing_spokes(men) & (before | after)
        };
        points & self.free & !self.spent[seat]
    }

    #[inline]
    fn standing(&self, seat: Seat) -> f32 {
        let men = self.men[seat];
        let mills = (self.completing(men) & men).count_ones() as f32 / 3.0;
        let [forth, back, inwards, outwards] = [
            clockwise(men),
            anticlockwise(men),
            (men & self.spokes) << 8,
            (men & self.spokes) >> 8,
        ]
        .map(|targets| u64::from(targets & self.free));
        let steps =
            ((forth << 32 | back).count_ones() + (inwards << 32 | outwards).count_ones()) as f32;
        let freedom = if self.in_hand[seat] > 0 {
            STEP_WHILE_PLACING * steps - CRAMPED / (1.0 + steps + 2.0 * self.in_hand[seat] as f32)
        } else if self.goes_anywhere(seat) {
            STEP * 7.0
        } else {
            STEP * steps - CRAMPED / (1.0 + steps)
        };
        self.force[seat] as f32 + MILL * mills + freedom
    }

    #[inline]
    fn shift(&mut self, seat: Seat, points: u32) {
        self.men[seat] ^= points;
        self.free ^= points;
    }

    #[inline]
    fn goes_anywhere(&self, seat: Seat) -> bool {
        self.in_hand[seat] > 0 || (self.rules.flying && self.force[seat] == 3)
    }

    /// The points that a seat could occupy in one action, if they were free.
    #[inline]
    fn reach(&self, seat: Seat) -> u32 {
        let men = self.men[seat];
        let near = clockwise(men) | anticlockwise(men) | self.across(men);
        if self.goes_anywhere(seat) { BOARD } else { near }
    }

    #[inline]
    fn across(&self, set: u32) -> u32 {
        (set << 8 | set >> 8) & self.spokes
    }

    /// The points, free or not, that make a line with two of these men.
    #[inline]
    fn completing(&self, men: u32) -> u32 {
        let (before, after) = (clockwise(men), anticlockwise(men));
        before & after & MIDDLES
            | (before & clockwise(before) | after & anticlockwise(after)) & CORNERS
            | self.completing_spokes(men)
    }

    #[inline]
    fn completing_spokes(&self, men: u32) -> u32 {
        (men << 8 | men >> 16) & (men << 16 | men >> 8) & self.spokes
    }
}
