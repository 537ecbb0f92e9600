//! Whose stones would reach each cell first.

use parlour_games::wall_go::Edges;

/// Everything that a race for cells depends on.
#[derive(Clone, Copy)]
pub(super) struct Race {
    pub open: Edges,
    /// The empty cells.
    pub free: u64,
    pub own: u64,
    /// The stones of everyone else who still plays.
    pub others: u64,
}

impl Race {
    /// The cells that each side reaches strictly first: its own, then the others'.
    #[inline(always)]
    pub(super) fn claims(self) -> [u64; 2] {
        let Self { open, mut free, mut own, mut others } = self;
        let mut claims = [own, others];
        while own | others != 0 {
            (own, others) = (open.step(own) & free, open.step(others) & free);
            claims = [claims[0] | own & !others, claims[1] | others & !own];
            free &= !(own | others);
        }
        claims
    }

    /// The cells that it reaches no later than the others, then at least 1, 2 and 4 steps sooner,
    /// and those that the others cannot reach at all.
    #[inline(always)]
    pub(super) fn leads(self) -> [u64; 5] {
        let Self { open, free, mut own, others } = self;
        let grow = |cells: u64| cells | open.step(cells) & free;
        // How far the others are a step behind this side, level with it, and up to three ahead.
        let mut theirs = [0, others, 0, 0, 0];
        for index in 2..5 {
            theirs[index] = grow(theirs[index - 1]);
        }
        let mut leads = [own; 4];
        loop {
            let front = open.step(own) & free & !own;
            if front == 0 {
                break;
            }
            own |= front;
            theirs = [theirs[1], theirs[2], theirs[3], theirs[4], grow(theirs[4])];
            for (lead, ahead) in leads.iter_mut().zip([0, 1, 2, 4]) {
                *lead |= front & !theirs[ahead];
            }
        }
        let mut all_theirs = theirs[4];
        while grow(all_theirs) != all_theirs {
            all_theirs = grow(all_theirs);
        }
        [leads[0], leads[1], leads[2], leads[3], own & !all_theirs]
    }
}

/// The cells with at least one, two, three and four open sides.
#[inline(always)]
pub(super) fn by_open_sides(open: Edges) -> [u64; 4] {
    let mut at_least = [0; 4];
    for side in parlour_games::Direction::ALL {
        let cells = open.on(side);
        at_least = [
            at_least[0] | cells,
            at_least[1] | at_least[0] & cells,
            at_least[2] | at_least[1] & cells,
            at_least[3] | at_least[2] & cells,
        ];
    }
    at_least
}
