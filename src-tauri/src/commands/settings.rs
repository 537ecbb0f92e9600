use parlour_games::Problem;
use parlour_table::StartUp;
use serde_json::{Map, Value};
use tauri::AppHandle;

use super::{Reply, work};

#[tauri::command]
pub(crate) async fn start_up(app: AppHandle) -> Reply<StartUp> {
    #[cfg(target_os = "linux")]
    let paints_in_software = crate::webkit::paints_in_software();
    #[cfg(not(target_os = "linux"))]
    let paints_in_software = false;
    let languages = sys_locale::get_locales().collect();
    work(app, move |parlour, _| Ok(StartUp::new(&parlour.store, languages, paints_in_software)))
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
