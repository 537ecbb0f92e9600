//! The people who share the device. Until there is a second, there need be no file.

use parlour_games::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Store, files};
use crate::json;
use crate::person::PersonId;
use crate::setup::tidy_name;

const VERSION: u32 = 1;
const FILE: &str = "people.json";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
#[non_exhaustive]
pub struct People {
    /// Whose progress is shown, and who plays the next game.
    pub current: PersonId,
    /// The first person, and then the others in the order that they were added.
    pub all: Vec<Person>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
#[non_exhaustive]
pub struct Person {
    pub id: PersonId,
    /// Only the first person's can be empty.
    pub name: String,
}

#[derive(Serialize, Deserialize)]
struct PeopleFile {
    version: u32,
    #[serde(flatten)]
    people: People,
}

impl Default for People {
    fn default() -> Self {
        Self { current: PersonId::FIRST, all: vec![Person::default()] }
    }
}

impl People {
    pub(super) fn name_of(&self, id: PersonId) -> Option<&str> {
        self.all.iter().find(|person| person.id == id).map(|person| &*person.name)
    }

    fn find(&mut self, id: PersonId) -> Result<&mut Person, Problem> {
        let found = self.all.iter_mut().find(|person| person.id == id);
        found.ok_or_else(|| Problem::new("store.no-such-person"))
    }

    /// A name as typed, if nobody else has it.
    fn free_name(&self, id: PersonId, typed: &str) -> Result<String, Problem> {
        let name = tidy_name(typed)?;
        let has_it = |it: &Person| it.id != id && it.name.to_lowercase() == name.to_lowercase();
        if name.is_empty() {
            Err(Problem::new("store.no-name"))
        } else if self.all.iter().any(has_it) {
            Err(Problem::new("store.name-taken").with("name", name))
        } else {
            Ok(name)
        }
    }
}

impl Store {
    /// The first person alone, if the file cannot be read: a notice then says why.
    pub fn people(&self) -> People {
        self.or_notify(self.load(&self.root.join(FILE), parse)).flatten().unwrap_or_default()
    }

    /// The newcomer becomes the current person.
    pub fn add_person(&self, name: &str) -> Result<People, Problem> {
        self.change_people(|people| {
            // Random, so that people who were added on different devices stay apart.
            let id = PersonId(rand::random_range(1..=u32::MAX));
            people.all.push(Person { id, name: people.free_name(id, name)? });
            people.current = id;
            Ok(())
        })
    }

    pub fn rename_person(&self, id: PersonId, name: &str) -> Result<People, Problem> {
        self.change_people(|people| {
            people.find(id)?.name = people.free_name(id, name)?;
            Ok(())
        })
    }

    pub fn choose_person(&self, id: PersonId) -> Result<People, Problem> {
        self.change_people(|people| {
            people.current = people.find(id)?.id;
            Ok(())
        })
    }

    /// Their games and their progress stay, so a backup from before brings them back whole.
    pub fn remove_person(&self, id: PersonId) -> Result<People, Problem> {
        if id == PersonId::FIRST {
            return Err(Problem::new("store.first-person-stays"));
        }
        self.change_people(|people| {
            people.all.retain(|person| person.id != id);
            if people.current == id {
                people.current = PersonId::FIRST;
            }
            Ok(())
        })
    }

    /// Adds the people and the names that are missing.
    pub(super) fn merge_people(&self, others: &[Person]) -> Result<(), Problem> {
        if others.iter().all(|person| *person == Person::default()) {
            return Ok(());
        }
        let merge = |people: &mut People| {
            for other in others {
                match people.find(other.id) {
                    Ok(known) if known.name.is_empty() => known.name.clone_from(&other.name),
                    Ok(_) => {}
                    Err(_) => people.all.push(other.clone()),
                }
            }
            Ok(())
        };
        self.change_people(merge).map(drop)
    }

    fn change_people(
        &self,
        change: impl FnOnce(&mut People) -> Result<(), Problem>,
    ) -> Result<People, Problem> {
        let path = self.root.join(FILE);
        let (_lock, stored) = self.lock_and_load(&path, parse)?;
        let mut people = stored.unwrap_or_default();
        change(&mut people)?;
        let file = PeopleFile { version: VERSION, people };
        files::replace_file(&path, &json::to_bytes(&file)).map(|()| file.people)
    }
}

fn parse(bytes: &[u8]) -> Result<People, Problem> {
    let PeopleFile { mut people, .. } = json::from_versioned(&json::from_bytes(bytes)?, VERSION)?;
    if people.name_of(PersonId::FIRST).is_none() {
        people.all.insert(0, Person::default());
    }
    if people.name_of(people.current).is_none() {
        people.current = PersonId::FIRST;
    }
    Ok(people)
}
