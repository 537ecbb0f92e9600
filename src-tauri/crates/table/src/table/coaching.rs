//! The dealer's work as a coach. It does one thing at a time, since there is one engine.

use std::time::{Duration, Instant};

use parlour_coach::{Hint, Review, Study, Verdict};
use parlour_games::Problem;
use parlour_records::{NodeId, Tree};
use parlour_search::Request;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Update;
use super::dealer::{Dealer, Mailbox, next_tag};
use crate::SaveSlot;
use crate::thinker::Thinker;

const HINT_TIME: Duration = Duration::from_millis(1500);
/// Marks that moved with every report of the search would be hard to read.
const ANALYSIS_GAP: Duration = Duration::from_millis(380);

/// What a person can ask of the coach. `node` is the cursor that they saw.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
#[non_exhaustive]
pub enum CoachCommand {
    Hint,
    /// Begins analysis, or starts or stops its search.
    Analyse {
        searching: bool,
    },
    EndAnalysis,
    Comment {
        node: NodeId,
        text: String,
    },
    LeaveVariation,
    Promote {
        node: NodeId,
    },
    DeleteVariation {
        node: NodeId,
    },
    /// Begins analysis, with a review of the main line unless there is one already.
    Review,
    CancelReview,
    /// Goes back to before a step of the review, counted from 0, to judge another try.
    Retry {
        index: usize,
    },
    EndRetry,
}

/// The coach's part of a snapshot.
#[derive(Clone, Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
#[non_exhaustive]
pub struct Coaching {
    pub analysing: bool,
    pub work: Option<Work>,
    /// The tag of that work.
    pub tag: Option<u64>,
    pub hint: Option<Hint>,
    /// Only in analysis.
    pub review: Option<Review>,
    /// The node after each step of the review.
    pub reviewed: Vec<NodeId>,
    /// Whether the main line has steps that no review covers.
    pub unreviewed: bool,
    pub retry: Option<Retry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
#[non_exhaustive]
pub enum Work {
    Hint,
    Analysis,
    Review,
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Retry {
    pub index: usize,
    pub tried: bool,
    /// On what was tried, once the work is done.
    pub verdict: Option<Verdict>,
}

#[derive(Default)]
pub(super) struct Coach {
    /// The node that the rest is about.
    node: Option<NodeId>,
    task: Option<Task>,
    hint: Option<Hint>,
    retry: Option<Retry>,
    searching: bool,
}

struct Task {
    work: Work,
    tag: u64,
    _thinker: Thinker,
}

impl Coach {
    fn work(&self) -> Option<Work> {
        self.task.as_ref().map(|task| task.work)
    }

    pub(super) fn follow(&mut self, cursor: NodeId) {
        if self.node.replace(cursor).is_some_and(|node| node != cursor) {
            self.forget_position();
        }
    }

    /// Only a review outlasts the position.
    pub(super) fn forget_position(&mut self) {
        self.task.take_if(|task| task.work != Work::Review);
        (self.hint, self.retry) = (None, None);
    }

    pub(super) fn is_on(&self, tag: u64) -> bool {
        self.task.as_ref().is_some_and(|task| task.tag == tag)
    }
}

impl Dealer {
    pub(super) fn obey_as_coach(&mut self, command: CoachCommand) -> Result<(), Problem> {
        let (session, now) = (&mut self.session, Instant::now());
        match command {
            CoachCommand::Hint => self.find_hint()?,
            CoachCommand::Retry { index } => self.begin_retry(index, now)?,
            CoachCommand::Review => self.review(now)?,
            CoachCommand::CancelReview => {
                drop(self.coach.task.take_if(|it| it.work == Work::Review))
            }
            CoachCommand::EndRetry => self.coach.forget_position(),
            CoachCommand::Analyse { searching } => {
                session.begin_analysis(now);
                self.coach.forget_position();
                self.coach.searching = searching;
            }
            CoachCommand::EndAnalysis => {
                session.end_analysis(now)?;
                self.coach = Coach::default();
            }
            CoachCommand::Comment { node, text } => session.comment(node, &text)?,
            CoachCommand::LeaveVariation => session.leave_variation(now)?,
            CoachCommand::DeleteVariation { node } => session.delete_variation(node, now)?,
            CoachCommand::Promote { node } => {
                // The game as it was played must be safe before the table leaves it.
                self.expect_saved()?;
                if self.session.promote(node, now)? {
                    self.slot = SaveSlot::fresh();
                    self.tell(Update::Notice { problem: Problem::new("coach.copied") });
                }
            }
        }
        Ok(())
    }

    pub(super) fn coaching(&self) -> Coaching {
        let (coach, analysing) = (&self.coach, self.session.is_analysing());
        let review = self.session.review();
        let reviewed = review.map_or(0, |review| review.steps.len());
        Coaching {
            analysing,
            work: coach.work(),
            tag: coach.task.as_ref().map(|task| task.tag),
            hint: coach.hint.clone(),
            review: review.filter(|_| analysing).cloned(),
            reviewed: self.session.main_line().take(if analysing { reviewed } else { 0 }).collect(),
            unreviewed: self.session.main_line().nth(reviewed).is_some(),
            retry: coach.retry,
        }
    }

    /// Starts the analysis of the position, if it is wanted and nothing else is under way.
    pub(super) fn plan_analysis(&mut self) {
        let (coach, position) = (&self.coach, self.session.position());
        let is_idle = coach.task.is_none() && coach.retry.is_none();
        if !(is_idle && coach.searching && position.status().mover().is_some()) {
            return;
        }
        let position = position.clone();
        let analyse = move |study: &mut Study, mailbox: &Mailbox| {
            let mut due = Instant::now();
            let tell = |analysis| mailbox.tell(Update::Analysis { search: mailbox.tag, analysis });
            let last =
                study.engine.analyse(&position, &study.effort, study.stop, &mut |analysis| {
                    if Instant::now() >= due {
                        due = Instant::now() + ANALYSIS_GAP;
                        tell(analysis);
                    }
                });
            last.map(tell)
        };
        self.start(Work::Analysis, None, analyse, |_, ()| {});
    }

    fn find_hint(&mut self) -> Result<(), Problem> {
        let position = self.session.position().clone();
        position.status().mover().ok_or_else(|| Problem::new("game.over"))?;
        self.session.expect_person()?;
        if self.session.is_analysing() {
            return Err(Problem::new("coach.analysing"));
        }
        if self.coach.hint.is_none() && self.coach.task.is_none() {
            self.session.note_help();
            let find = move |study: &mut Study, _: &Mailbox| study.hint(&position);
            self.start(Work::Hint, Some(HINT_TIME), find, |dealer, hint| {
                dealer.coach.hint = Some(hint);
            });
        }
        Ok(())
    }

    fn review(&mut self, now: Instant) -> Result<(), Problem> {
        let record = self.session.game().record();
        let steps = self.session.main_line().map(|node| record.tree[node].step().to_owned());
        let (start, steps) = (record.start(), steps.collect::<Vec<_>>());
        Review::check_length(steps.len())?;
        self.session.begin_analysis(now);
        self.coach.forget_position();
        self.coach.searching = true;
        if self.coaching().unreviewed && self.coach.task.is_none() {
            let review = move |study: &mut Study, mailbox: &Mailbox| {
                let (search, total) = (mailbox.tag, steps.len());
                let mut tell = |done| mailbox.tell(Update::Reviewing { search, done, total });
                study.review(&start, &steps, &mut tell)
            };
            self.start(Work::Review, Some(Review::USUAL_TIME), review, |dealer, review| {
                dealer.session.set_review(review);
            });
        }
        Ok(())
    }

    fn begin_retry(&mut self, index: usize, now: Instant) -> Result<(), Problem> {
        let judgement = self.session.review().and_then(|review| review.steps.get(index));
        judgement.ok_or_else(|| Problem::new("table.no-such-move"))?;
        let node = self.session.main_line().take(index).last().unwrap_or(Tree::ROOT);
        self.session.begin_analysis(now);
        self.session.jump(node, now)?;
        let retry = Some(Retry { index, tried: false, verdict: None });
        self.coach = Coach { retry, searching: self.coach.searching, ..Coach::default() };
        Ok(())
    }

    /// A person's action. In a retry, the coach goes on to judge it.
    pub(super) fn play(&mut self, node: NodeId, action: &str, now: Instant) -> Result<(), Problem> {
        let untried = self.coach.retry.filter(|retry| !retry.tried);
        let trial = untried.and_then(|retry| {
            Some((retry, self.session.review()?.clone(), self.session.position().clone()))
        });
        self.session.play(node, action, now)?;
        if let Some((retry, review, position)) = trial {
            self.coach.follow(self.session.cursor());
            let action = position.clone().play(action)?;
            let judge = move |study: &mut Study, _: &Mailbox| {
                study.judge_retry(&review, retry.index, &position, &action)
            };
            self.coach.retry = Some(Retry { tried: true, ..retry });
            self.start(Work::Retry, Some(Review::USUAL_TIME), judge, move |dealer, verdict| {
                dealer.coach.retry = Some(Retry { tried: true, verdict, ..retry });
            });
        }
        Ok(())
    }

    /// `finish` runs on the dealer's thread, unless the work was called off first.
    fn start<T: Send + 'static>(
        &mut self,
        work: Work,
        time: Option<Duration>,
        think: impl FnOnce(&mut Study, &Mailbox) -> Result<T, Problem> + Send + 'static,
        finish: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let (tag, threads) = (next_tag(), self.room.store.settings().search_threads());
        let effort = Request { time, threads, ..Request::default() };
        let [during, after] = [self.mailbox(tag), self.mailbox(tag)];
        let conclude = move |dealer: &mut Self, result: Result<T, Problem>| {
            // A finished analysis keeps its place, or it would begin again.
            dealer.coach.task.take_if(|task| task.work != Work::Analysis);
            match result {
                Ok(found) => finish(dealer, found),
                Err(problem) => dealer.tell(Update::Notice { problem }),
            }
            dealer.publish();
        };
        let thinker = Thinker::start(
            self.room.engine.clone(),
            move |engine, stop| think(&mut Study { engine, effort, stop }, &during),
            move |result| after.post(move |dealer| conclude(dealer, result)),
        );
        self.coach.task = Some(Task { work, tag, _thinker: thinker });
    }
}
