//! Lets the nodes of one position, reached by different orders of actions, share what they learn.
//!
//! The most visited of them does the searching. The others take its value until they have had as
//! many visits, and any of them that is proven proves the rest.

use parlour_games::{Seat, Seats};

use super::node::Node;
use super::proof::Proof;
use crate::shares::Shares;
use crate::transposition_table::TranspositionTable;

/// A node with fewer visits knows little more than an evaluation does.
const WORTH_SHARING: u32 = 3;

pub(super) enum Known {
    Proven(Proof),
    Searched { visits: u32, first_seats_share: f32 },
}

/// For games of two seats, where one seat's share says it all.
pub(super) struct Transpositions {
    table: TranspositionTable,
    /// Changing it forgets everything at once.
    salt: u64,
}

impl Transpositions {
    pub(super) fn new(bytes: usize) -> Self {
        Self { table: TranspositionTable::new(u64::MAX, bytes), salt: 1 }
    }

    pub(super) fn forget(&mut self) {
        self.salt += 1;
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Known> {
        let word = self.table.get(key ^ self.salt)?;
        Some(match Proof::from_bits(word).filter(|_| word >> 63 == 1) {
            Some(proof) => Known::Proven(proof),
            None => Known::Searched {
                visits: (word >> 32) as u32,
                first_seats_share: f32::from_bits(word as u32),
            },
        })
    }

    /// `node` is the best searched of its position, and `chooser` chose it.
    #[inline]
    pub(super) fn put(&self, key: u64, node: &Node, chooser: Seat) {
        let visits = node.visits().min(u32::MAX >> 1);
        let word = match node.proof() {
            // A leaf that is proven by tactics is as quickly proven again.
            _ if visits < WORTH_SHARING => return,
            Some(proof) => proof.bits(),
            None => {
                let shares = Shares::duel(chooser, node.mean().unwrap_or_default());
                u64::from(visits) << 32 | u64::from(shares.of(Seats::only(0)).to_bits())
            }
        };
        self.table.put(key ^ self.salt, word);
    }
}
