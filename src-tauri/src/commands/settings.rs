use parlour_games::{GameInfo, Problem, games};
use parlour_search::{Algorithm, algorithms};
use parlour_table::{Player, Settings, VERSION};
use serde::Serialize;
use serde_json::{Map, Value};
use tauri::AppHandle;
use ts_rs::TS;

use super::{Reply, work};

/// What the page needs before its first screen.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub(crate) struct StartUp {
    version: &'static str,
    games: Vec<Offering>,
    settings: Settings,
    default_player: Player,
    /// The system's languages, most wanted first.
    system_languages: Vec<String>,
    cores: usize,
    data_folder: String,
}

#[derive(Serialize, TS)]
#[ts(export)]
struct Offering {
    #[serde(flatten)]
    info: GameInfo,
    algorithms: &'static [Algorithm],
}

#[tauri::command]
pub(crate) async fn start_up(app: AppHandle) -> Reply<StartUp> {
    work(app, |parlour, _| {
        let offering = |&info: &GameInfo| Offering { info, algorithms: algorithms(info.id) };
        Ok(StartUp {
            version: VERSION,
            games: games().map(offering).collect(),
            settings: parlour.store.settings(),
            default_player: Player::default(),
            system_languages: sys_locale::get_locales().collect(),
            cores: Settings::cores(),
            data_folder: parlour.store.root().display().to_string(),
        })
    })
    .await
}

#[tauri::command]
pub(crate) async fn change_settings(app: AppHandle, changes: Map<String, Value>) -> Reply<()> {
    let unsaved = |cause| Problem::new("app.settings-unsaved").because(cause);
    work(app, move |parlour, _| parlour.store.change_settings(&changes).map_err(unsaved)).await
}

#[tauri::command]
pub(crate) async fn take_notices(app: AppHandle) -> Reply<Vec<Problem>> {
    work(app, |parlour, _| Ok(parlour.store.take_notices())).await
}
