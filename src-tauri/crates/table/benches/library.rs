//! What a large library costs, beside a small one and none: `cargo bench -p parlour-table`.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::Instant;

use parlour_games::games;
use parlour_records::{Record, Tree};
use parlour_table::{Query, SaveSlot, SavedGame, Store};
use rand::seq::IndexedRandom;

const RUNS: usize = 9;
const FIRST_PAGE: usize = 12;

fn main() -> Result<(), Box<dyn Error>> {
    println!("games  start-up  first page  search  without its cache  (median ms)");
    for count in [0, 1_000, 10_000] {
        let folder = tempfile::tempdir()?;
        fill(folder.path(), count)?;
        let page = |store: &Store, text: &str| {
            let query = Query { text: text.into(), count: FIRST_PAGE, ..Query::default() };
            assert_eq!(store.library(&query).expect("the folder is readable").total, count);
        };
        // Each is the first thing that a newly started app does.
        let start_up =
            median(folder.path(), |store| drop((store.settings(), store.recent_games(3))));
        let uncached = median(folder.path(), |store| {
            let _ = fs::remove_file(store.root().join("index.json"));
            page(store, "");
        });
        let first_page = median(folder.path(), |store| page(store, ""));
        let search = median(folder.path(), |store| page(store, "ann"));
        println!(
            "{count:>5}  {start_up:>8.2}  {first_page:>10.1}  {search:>6.1}  {uncached:>17.1}"
        );
    }
    Ok(())
}

fn median(folder: &Path, work: impl Fn(&Store)) -> f64 {
    let mut times = [0.0; RUNS].map(|_| {
        let start = Instant::now();
        work(&Store::new(folder.into()));
        start.elapsed().as_secs_f64() * 1000.0
    });
    times.sort_by(f64::total_cmp);
    times[RUNS / 2]
}

/// Random games of every kind, of up to sixty actions.
fn fill(folder: &Path, count: usize) -> Result<(), Box<dyn Error>> {
    let store = Store::new(folder.into());
    for game in games().collect::<Vec<_>>().iter().cycle().take(count) {
        let mut record = Record::new(game.id.parse()?);
        record.players[0] = "Ann".into();
        let (mut position, mut node) = (record.start(), Tree::ROOT);
        while let Some(action) = position.legal().choose(&mut rand::rng()).filter(|_| node < 60) {
            node = record.tree.add(node, position.play(action)?);
        }
        store.save(&mut SaveSlot::fresh(), &SavedGame::from(record))?;
    }
    Ok(())
}
