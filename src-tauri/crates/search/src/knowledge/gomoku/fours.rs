//! Wins by continuous fours, and the points that might stop one.

use parlour_games::Seat;

use super::board::{Board, Point, Points};
use super::threat::Threat;

/// The most fours that one search tries. Giving up only misses a win: it never invents one.
const BUDGET: u32 = 40;

pub(super) struct Win {
    pub first: Point,
    /// Both sides' stones, the winning one included.
    pub length: u16,
    /// One more stone of the defender's anywhere else leaves this win as it is.
    pub zone: Points,
}

/// A win for `attacker`, who is to move and has no five to make, within `longest` stones.
pub(super) fn find(board: &Board, attacker: Seat, longest: u16) -> Option<Win> {
    attack(board, attacker, longest, &mut { BUDGET })
}

fn attack(board: &Board, attacker: Seat, longest: u16, budget: &mut u32) -> Option<Win> {
    let defender = 1 - attacker;
    let must_block = board.threats(defender, Threat::Five);
    if longest < 3 || must_block.has_several() {
        return None;
    }
    let must_block = must_block.first();
    let allowed = |point: &Point| must_block.is_none_or(|block| block == *point);
    let mut win = match board.threats(attacker, Threat::Unstoppable).iter().find(allowed) {
        Some(first) => Win { first, length: 3, zone: finish_zone(board, attacker, first) },
        None if longest < 5 => return None,
        None => {
            let kind = if must_block.is_some() { Threat::Four } else { Threat::LeadingFour };
            let mut promising = board.threats(attacker, kind).iter().filter(allowed);
            promising.find_map(|four| follow(board, attacker, four, longest, budget))?
        }
    };
    // A stone that makes a four, alone or with the forced blocks, would break the sequence.
    win.zone |= board.threats(defender, Threat::Four);
    Some(win)
}

fn follow(
    board: &Board,
    attacker: Seat,
    four: Point,
    longest: u16,
    budget: &mut u32,
) -> Option<Win> {
    *budget = budget.checked_sub(1)?;
    let mut next = board.clone();
    next.place(attacker, four, drop);
    let block = next.threats(attacker, Threat::Five).first()?;
    next.place(1 - attacker, block, drop);
    let Win { length, mut zone, .. } = attack(&next, attacker, longest - 2, budget)?;
    zone.insert(four);
    zone.insert(block);
    Some(Win { first: four, length: length + 2, zone })
}

/// The points that an unstoppable four needs.
pub(super) fn finish_zone(board: &Board, attacker: Seat, point: Point) -> Points {
    let mut next = board.clone();
    next.place(attacker, point, drop);
    let mut zone = *next.threats(attacker, Threat::Five);
    zone.insert(point);
    zone
}
