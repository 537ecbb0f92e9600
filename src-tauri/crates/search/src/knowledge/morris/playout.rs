//! Uniformly random games, played without listing the actions.

use parlour_games::morris::{Action, Morris, Point};
use parlour_games::{Contest, Game, Seats, Status};
use rand::RngExt;

use super::sketch::Sketch;
use crate::knowledge::Scratch;

/// How many bits tell apart the layouts of one quiet stretch, before they are compared.
const MARK_BITS: u32 = 10;

#[inline(always)]
pub(super) fn play(contest: &mut Contest<Morris>, scratch: &mut Scratch<Action>) -> Seats {
    loop {
        let (game, me) = match contest.status() {
            Status::ToMove(me) => (contest.game(), me),
            Status::Over(outcome) => return outcome.leaders,
        };
        // From the start of a quiet stretch, unnumbered men need nothing that a sketch lacks.
        let is_plain = !game.rules().numbered && contest.turns_left().is_none();
        if is_plain && !game.is_placing() && !game.mid_turn() && game.quiet_moves() == 0 {
            return finish(game, me, scratch);
        }
        let action = match (game.mid_turn(), game.is_placing()) {
            (true, _) => Action::Capture(any_point(game.capturable(1 - me), scratch)),
            (_, true) => Action::Place(any_point(game.free(), scratch)),
            _ => scratch.random_action(contest),
        };
        contest.play_unchecked(action);
    }
}

#[inline(always)]
fn finish(game: &Morris, mut me: usize, scratch: &mut Scratch<Action>) -> Seats {
    let mut sketch = Sketch::new(game);
    let quiet_limit = game.quiet_moves_left().unwrap_or(u32::MAX);
    let repeat_limit = game.repeat_limit().map_or(usize::MAX, |limit| limit as usize);
    let mut layouts = Vec::with_capacity(128);
    let mut marks = [0_u64; 1 << (MARK_BITS - 6)];
    loop {
        let Some((from, to)) = sketch.any_move(me, scratch.rng.random()) else {
            return Seats::only(1 - me);
        };
        let layout = sketch.layout() << 1 | me as u64;
        let mark = (layout.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MARK_BITS)) as usize;
        let may_repeat = marks[mark / 64] >> (mark % 64) & 1 != 0;
        marks[mark / 64] |= 1 << (mark % 64);
        let repeats = || layouts.iter().filter(|&&earlier| earlier == layout).count() + 1;
        if layouts.len() as u32 >= quiet_limit || may_repeat && repeats() >= repeat_limit {
            return Seats::all(2);
        }
        layouts.push(layout);
        for _ in 0..sketch.slide(me, from, to) {
            let taken = any_point(sketch.capturable(1 - me), scratch);
            if sketch.take(1 - me, taken.bit()) < 3 {
                return Seats::only(me);
            }
            layouts.clear();
            marks.fill(0);
        }
        me = 1 - me;
    }
}

#[inline(always)]
fn any_point(set: u32, scratch: &mut Scratch<Action>) -> Point {
    let rank = scratch.rng.random_range(0..set.count_ones());
    Point::each(1 << nth_bit(set.into(), rank)).next().expect("one bit is set")
}

/// The index of the member that has `rank` members below it, in two boards of 32 bits each.
#[inline(always)]
pub(super) fn nth_bit(set: u64, rank: u32) -> u32 {
    static IN_BYTE: [[u8; 8]; 256] = {
        let (mut table, mut entry) = ([[0; 8]; 256], 0);
        while entry < 256 * 8 {
            let (byte, bit) = (entry / 8, entry % 8);
            if byte >> bit & 1 != 0 {
                table[byte][(byte % (1 << bit)).count_ones() as usize] = bit as u8;
            }
            entry += 1;
        }
        table
    };
    // These counts need not wait for each other, and leave no branch to guess wrong.
    let below = |bit: u32| (set & ((1 << bit) - 1)).count_ones();
    let passes = |bit: u32| u32::from(rank >= below(bit));
    let start = 8 * (passes(8) + passes(16) + 2 * passes(32) + passes(40) + passes(48));
    let byte = usize::from((set >> start) as u8);
    start + u32::from(IN_BYTE[byte][(rank - below(start)) as usize % 8])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knowledge::play_out;

    #[test]
    fn games_end_as_they_do_when_the_actions_are_listed() {
        const GAMES: usize = 4000;
        for options in ["", "rules=cheng-san,quiet=30", "rules=da-san,repeat=2", "quiet=0,repeat=0"]
        {
            let start =
                Contest::new(Morris::new(&format!("morris:{options}").parse().unwrap()), None);
            let scratch = &mut Scratch::new(1);
            let mut counts = [[0_usize; 3]; 2];
            for _ in 0..GAMES {
                let quick = play(&mut start.clone(), scratch);
                let listed = play_out(&mut start.clone(), |it| scratch.random_action(it));
                counts[0][quick.single().unwrap_or(2)] += 1;
                counts[1][listed.single().unwrap_or(2)] += 1;
            }
            let agree = (0..3).all(|end| counts[0][end].abs_diff(counts[1][end]) < GAMES / 30);
            assert!(agree, "{options}: {counts:?}");
        }
    }
}
