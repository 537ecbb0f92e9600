//! Lessons and puzzles. Hints, analysis and reviews are commands to the table.

use parlour_coach::{Answer, Lesson, Puzzle, lessons, puzzles};
use parlour_games::Problem;
use parlour_table::{Learning, Mastery};
use serde::Serialize;
use tauri::AppHandle;
use ts_rs::TS;

use super::{Reply, work};

/// What there is to learn of one game.
#[derive(Serialize, TS)]
#[ts(export)]
pub(crate) struct Course {
    lessons: Vec<Lesson>,
    puzzles: Vec<Puzzle>,
    mastery: Learning,
}

#[tauri::command]
pub(crate) async fn get_course(app: AppHandle, game: String) -> Reply<Course> {
    work(app, move |parlour, _| {
        let mastery = parlour.store.learning();
        Ok(Course { lessons: lessons(&game), puzzles: puzzles(&game), mastery })
    })
    .await
}

#[tauri::command]
pub(crate) async fn note_mastery(app: AppHandle, id: String, mastery: Mastery) -> Reply<()> {
    let unsaved = |cause| Problem::new("coach.progress-unsaved").because(cause);
    work(app, move |parlour, _| {
        parlour.store.note_learning([(id, mastery)].into()).map_err(unsaved)
    })
    .await
}

#[tauri::command]
pub(crate) async fn answer_puzzle(
    app: AppHandle,
    id: String,
    played: Vec<String>,
) -> Reply<Answer> {
    work(app, move |_, _| Puzzle::find(&id)?.answer(&played)).await
}

#[tauri::command]
pub(crate) async fn solve_puzzle(app: AppHandle, id: String, played: Vec<String>) -> Reply<String> {
    work(app, move |_, _| Puzzle::find(&id)?.solution(&played)).await
}
