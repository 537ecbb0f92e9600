//! The people who share the device, and how each is getting on.

use std::collections::BTreeMap;

use parlour_table::{Climb, People, PersonId, Standing};
use serde::Serialize;
use ts_rs::TS;

use crate::app::{App, Reply};

/// By the game's id.
#[derive(Serialize, TS)]
#[ts(export)]
pub(crate) struct Standings(BTreeMap<&'static str, Standing>);

impl App {
    pub(crate) fn list_people(&self) -> Reply<People> {
        Ok(self.store.people())
    }

    pub(crate) fn add_person(&self, name: String) -> Reply<People> {
        self.store.add_person(&name)
    }

    pub(crate) fn rename_person(&self, id: PersonId, name: String) -> Reply<People> {
        self.store.rename_person(id, &name)
    }

    pub(crate) fn choose_person(&self, id: PersonId) -> Reply<People> {
        self.store.choose_person(id)
    }

    pub(crate) fn remove_person(&self, id: PersonId) -> Reply<People> {
        self.store.remove_person(id)
    }

    pub(crate) fn get_standings(&self) -> Reply<Standings> {
        self.store.standings().map(Standings)
    }

    /// What the open game did for its person.
    pub(crate) fn get_climb(&self) -> Reply<Option<Climb>> {
        self.store.climb(&self.game_at_table()?)
    }
}
