//! A position together with what is known about it.

use multiversion::multiversion;
use parlour_games::{Contest, Game, Status};

use crate::Motive;
use crate::knowledge::{Action, Coverage, Knowledge, Scratch, Verdict};
use crate::shares::Shares;
use crate::terms::{Sum, Terms};

/// Log-odds are kept within this, so that the odds neither vanish nor overflow.
const EXTREME: f32 = 30.0;

pub(crate) struct State<K: Knowledge> {
    pub contest: Contest<K::Game>,
    knowledge: K,
}

impl<K: Knowledge> Clone for State<K> {
    fn clone(&self) -> Self {
        Self { contest: self.contest.clone(), knowledge: self.knowledge.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.contest.clone_from(&source.contest);
        self.knowledge.clone_from(&source.knowledge);
    }
}

impl<K: Knowledge> State<K> {
    pub(crate) fn new(contest: &Contest<K::Game>, strength: u8) -> Self {
        Self::with_model(contest, strength, K::fitted())
    }

    pub(crate) fn with_model(
        contest: &Contest<K::Game>,
        strength: u8,
        model: &'static K::Model,
    ) -> Self {
        Self { contest: contest.clone(), knowledge: K::new(contest, strength, model) }
    }

    #[inline]
    pub(crate) fn play(&mut self, code: u16) {
        self.knowledge.play(&mut self.contest, K::unpack(code));
    }

    /// Tells apart the positions of one game that have different futures.
    #[inline]
    pub(crate) fn key(&self) -> u64 {
        let turns_left = u64::from(self.contest.turns_left().unwrap_or(0));
        self.knowledge.key(self.contest.game()) ^ turns_left.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    pub(crate) fn notate(&self, code: u16) -> String {
        self.contest.game().notate(K::unpack(code))
    }

    /// The line that begins with `first` and goes on as `next` says, in the game's notation.
    pub(crate) fn line(
        &self,
        first: u16,
        mut next: impl FnMut(&Self) -> Option<u16>,
    ) -> Vec<String> {
        const LONGEST: usize = 24;
        let mut state = self.clone();
        let mut line = Vec::new();
        let mut upcoming = Some(first);
        while let Some(action) = upcoming.filter(|_| line.len() < LONGEST) {
            line.push(state.notate(action));
            state.play(action);
            upcoming = state.contest.status().mover().and_then(|_| next(&state));
        }
        line
    }

    /// Replaces the contents of `out` with the candidates, each with its odds of being the best.
    /// A `focus` below one evens the odds out.
    #[inline]
    pub(crate) fn candidates(
        &self,
        scratch: &mut Scratch<Action<K>>,
        focus: f32,
        out: &mut Vec<(Action<K>, f32)>,
    ) -> Coverage {
        out.clear();
        let coverage = list(self, scratch, focus, out);
        debug_assert!(!out.is_empty(), "a game that is not over has a candidate");
        coverage
    }

    #[inline(always)]
    pub(crate) fn offer<T: Terms>(
        &self,
        scratch: &mut Scratch<Action<K>>,
        offer: impl FnMut(Action<K>, T),
    ) -> Coverage {
        self.knowledge.candidates(&self.contest, scratch, offer)
    }

    pub(crate) fn is_ending(&self) -> bool {
        self.knowledge.is_ending(&self.contest)
    }

    pub(crate) fn reluctance(&self, code: u16) -> f32 {
        self.knowledge.reluctance(&self.contest, K::unpack(code))
    }

    pub(crate) fn may_win_by(&self, action: Action<K>, turns: u8) -> bool {
        self.knowledge.may_win_by(&self.contest, action, turns)
    }

    /// None for text that is not a legal action.
    pub(crate) fn motive(&self, action: &str) -> Option<Motive> {
        let action = self.contest.game().parse(&action.to_ascii_lowercase())?;
        let mut after = self.contest.clone();
        after.play(action).ok()?;
        self.knowledge.motive(&self.contest, action, after.game())
    }

    #[cfg(feature = "fit")]
    pub(crate) fn standings<T: Terms>(&self) -> Option<crate::knowledge::Standings<T>> {
        self.knowledge.standings(&self.contest)
    }

    /// The rewards, and the distance to them if they are certain. Leaves the state meaningless.
    #[inline]
    pub(crate) fn judge(&mut self, scratch: &mut Scratch<Action<K>>) -> (Shares, Option<u16>) {
        let verdict = match self.contest.status() {
            Status::Over(outcome) => Verdict::proven(outcome.leaders, 0)
                .with_margins(self.knowledge.margins(&self.contest)),
            Status::ToMove(_) => evaluate(self, scratch),
        };
        (verdict.wins.towards(verdict.margins, K::MARGIN), verdict.distance)
    }
}

// These two count bits and add up terms. Each is compiled twice, and the processor decides.

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn list<K: Knowledge>(
    state: &State<K>,
    scratch: &mut Scratch<Action<K>>,
    focus: f32,
    out: &mut Vec<(Action<K>, f32)>,
) -> Coverage {
    state.offer(
        scratch,
        #[inline(always)]
        |action, score: Sum| out.push((action, odds(focus * score.total))),
    )
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn evaluate<K: Knowledge>(state: &mut State<K>, scratch: &mut Scratch<Action<K>>) -> Verdict {
    state.knowledge.evaluate(&mut state.contest, scratch)
}

/// The exponential to within a few per cent, by writing the power into a float's exponent.
#[inline(always)]
fn odds(log_odds: f32) -> f32 {
    let power = log_odds.clamp(-EXTREME, EXTREME) * std::f32::consts::LOG2_E + 127.0;
    f32::from_bits((power * (1 << 23) as f32) as i32 as u32)
}
