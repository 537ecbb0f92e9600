use parlour_records::NodeId;

use crate::snapshot::Retry;

/// What the table is doing. Only in analysis can the cursor be in a variation.
pub(super) enum Mode {
    /// The cursor is where the game stands, a clock may run, and computers move.
    Playing,
    /// The game is unfinished, and waits for a person.
    Paused,
    /// The game stands still while a person tries moves, comments and edits variations.
    Analysing(AnalysisState),
    /// Analysis, while the coach goes through the played line.
    Reviewing(AnalysisState),
    /// The played line has its result, and never changes again.
    Over,
    Closed,
}

#[derive(Clone, Default)]
pub(super) struct AnalysisState {
    /// Where the cursor goes when analysis ends.
    pub origin: NodeId,
    /// Whether the game then goes on.
    pub was_playing: bool,
    /// Whether the engine shows its lines.
    pub searching: bool,
    pub retry: Option<Retry>,
    /// The retry's action, until the coach has judged it.
    pub unjudged: Option<String>,
    /// Set while computers answer the moves that are tried: the node that the latest one reached.
    pub answer_at: Option<NodeId>,
}

impl Mode {
    pub(super) fn is_playing(&self) -> bool {
        matches!(self, Self::Playing)
    }

    pub(super) fn analysis(&self) -> Option<&AnalysisState> {
        match self {
            Self::Analysing(state) | Self::Reviewing(state) => Some(state),
            _ => None,
        }
    }

    pub(super) fn analysis_mut(&mut self) -> Option<&mut AnalysisState> {
        match self {
            Self::Analysing(state) | Self::Reviewing(state) => Some(state),
            _ => None,
        }
    }
}
