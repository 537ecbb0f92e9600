//! Starting up, settings, and notices.

use parlour_games::Problem;
use parlour_table::StartUp;
use serde::Deserialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::app::{App, Reply};

#[derive(Deserialize, TS)]
#[ts(export, type = r#"Partial<import("./Settings").Settings>"#)]
pub(crate) struct SettingsChanges(Map<String, Value>);

impl App {
    pub(crate) fn start_up(&self) -> Reply<StartUp> {
        let languages = sys_locale::get_locales().collect();
        Ok(StartUp::new(&self.store, languages, self.platform.paints_in_software()))
    }

    pub(crate) fn change_settings(&self, changes: SettingsChanges) -> Reply<()> {
        let unsaved = |cause| Problem::new("app.settings-unsaved").because(cause);
        self.store.change_settings(&changes.0).map_err(unsaved)
    }

    pub fn take_notices(&self) -> Reply<Vec<Problem>> {
        Ok([std::mem::take(&mut *self.notices.lock()), self.store.take_notices()].concat())
    }
}
