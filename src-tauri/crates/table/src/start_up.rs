use parlour_games::{GameInfo, games};
use parlour_search::{Algorithm, algorithms};
use serde::Serialize;
use ts_rs::TS;

use crate::VERSION;
use crate::player::Player;
use crate::store::{Settings, Store};

/// What the page needs before its first screen. The default, which a guest's browser is given, says
/// nothing of this device.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct StartUp {
    version: &'static str,
    games: Vec<GameListing>,
    settings: Settings,
    default_player: Player,
    /// The system's languages, most wanted first.
    system_languages: Vec<String>,
    cores: usize,
    /// No graphics card draws the page, so blurs and gradients are slow.
    paints_in_software: bool,
    data_folder: String,
}

#[derive(Serialize, TS)]
#[ts(export)]
struct GameListing {
    #[serde(flatten)]
    info: GameInfo,
    algorithms: &'static [Algorithm],
}

impl Default for StartUp {
    fn default() -> Self {
        let listing = |&info: &GameInfo| GameListing { info, algorithms: algorithms(info.id) };
        Self {
            version: VERSION,
            games: games().map(listing).collect(),
            settings: Settings::default(),
            default_player: Player::default(),
            system_languages: Vec::new(),
            cores: 0,
            paints_in_software: false,
            data_folder: String::new(),
        }
    }
}

impl StartUp {
    pub fn new(store: &Store, system_languages: Vec<String>, paints_in_software: bool) -> Self {
        Self {
            settings: store.settings(),
            system_languages,
            cores: Settings::cores(),
            paints_in_software,
            data_folder: store.root().display().to_string(),
            ..Self::default()
        }
    }
}
