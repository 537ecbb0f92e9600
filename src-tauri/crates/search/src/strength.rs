//! The ladder of strengths. A strength is what it sees and how many iterations it may spend, so it is
//! no stronger on a faster machine.

use parlour_games::{Contest, Game};

use crate::Request;

/// In the opening, more actions are looked into, so that more can be found good enough.
pub(crate) const OPENING_POLICY_SCALE: f32 = 0.6;

/// For each strength below the full one: its [`Strength::policy_scale`], and the iterations that it may spend.
pub(crate) type Ladder = [(f32, u64); Request::FULL_STRENGTH as usize - 1];

/// A game's part in setting strength. What a low one overlooks, its tactics ask its `Skills`.
pub(crate) trait Strengths {
    /// Chosen with `examples/ladder.rs`, so that each strength beats the one below by about as much.
    const LADDER: Ladder;

    /// In the opening, an action may be played whose share of the win is this far below the best.
    const OPENING_TOLERANCE: f32 = 0.03;
}

/// Whether these are the seats' first two turns, in which every strength varies its play.
pub(crate) fn is_opening<G: Game>(contest: &Contest<G>) -> bool {
    contest.turns() < 2 * contest.game().seats() as u32
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Strength {
    /// From 1 to 10.
    pub number: u8,
    /// How many turns ahead it looks.
    pub horizon: u32,
    /// The chance that it fails to think of an action that lies ahead.
    pub miss_rate: f32,
    /// How far a prior may be off, in log-odds.
    pub prior_noise: f32,
    /// Multiplies the policy's log-odds: at 0, all actions look alike.
    pub policy_scale: f32,
    iterations: Option<u64>,
}

impl Strength {
    pub(crate) fn of(request: &Request, ladder: &Ladder) -> Self {
        let number = request.strength.clamp(1, Request::FULL_STRENGTH);
        let (horizon, miss_rate, prior_noise) = match number {
            1 | 2 => (1, 0.5, 3.0),
            3 => (2, 0.4, 3.0),
            4 => (2, 0.3, 2.5),
            5 => (3, 0.2, 2.0),
            6 => (4, 0.12, 1.5),
            7 => (6, 0.05, 1.0),
            8 => (10, 0.0, 0.5),
            9 => (u32::MAX, 0.0, 0.1),
            // Just enough noise to break ties.
            _ => (u32::MAX, 0.0, 0.01),
        };
        let (policy_scale, iterations) = ladder.get(usize::from(number) - 1).copied().unzip();
        Self {
            number,
            horizon,
            miss_rate,
            prior_noise,
            policy_scale: policy_scale.unwrap_or(1.0),
            iterations,
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.number == Request::FULL_STRENGTH
    }

    /// The iterations that a search may spend, each of the ladder's counting `scale` times.
    pub(crate) fn budget(&self, request: &Request, scale: u64) -> Option<u64> {
        let own = self.iterations.map(|iterations| iterations * scale);
        request.iterations.or(own).map(|iterations| iterations.max(1))
    }
}

/// Two numbers from 0 to 1 that look random, and are always the same for the same arguments, so
/// that what was overlooked once stays overlooked.
#[inline]
pub(crate) fn noise(seed: u64, action: u16) -> (f32, f32) {
    let product = u128::from(seed ^ u64::from(action).wrapping_mul(0x9e37_79b9_7f4a_7c15))
        * 0xd6e8_feb8_6659_fd93;
    let mixed = ((product >> 64) as u64 ^ product as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let unit = |bits: u64| f32::from(bits as u16) / 65536.0;
    (unit(mixed >> 48), unit(mixed >> 32))
}
