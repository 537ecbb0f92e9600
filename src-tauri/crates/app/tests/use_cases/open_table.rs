//! One table is open at a time, and nothing of it outlives its closing.

use std::net::TcpStream;

use parlour_lan::Link;

use super::*;

fn host(page: &Page) -> Link {
    page.call("start_hosting", json!({ "address": "127.0.0.1", "port": 0 }));
    page.call("list_links", json!({}))[0]["url"].as_str().unwrap().parse().unwrap()
}

#[test]
fn every_way_of_leaving_a_hosted_table_closes_its_port() {
    let ways: [&dyn Fn(&Page) -> Value; 4] = [
        &|page| page.call("stop_hosting", json!({})),
        &|page| page.call("close_table", json!({})),
        &|page| page.start(json!({})),
        &|page| page.call("delete_game", json!({ "id": page.games()[0]["id"] })),
    ];
    for leave in ways {
        let page = Page::new();
        page.start(json!({ "remote": true }));
        let Link { address, .. } = host(&page);
        assert!(TcpStream::connect(address).is_ok());
        leave(&page);
        assert!(std::net::TcpListener::bind(address).is_ok());
    }
}

#[test]
fn a_screen_that_closes_late_does_not_close_the_next_ones_table() {
    let page = Page::new();
    let [first, second] = [(); 2].map(|()| page.start(json!({})));
    page.call("close_table", json!({ "table": first["table"] }));
    page.play(0, "h8");
    page.call("close_table", json!({ "table": second["table"] }));
    assert_eq!(page.send(json!({ "kind": "undo" })), Err("table.closed"));
}

#[test]
fn the_open_game_stays_one_game_when_renamed_and_gone_when_deleted() {
    let page = Page::new();
    page.start(json!({}));
    page.play(0, "h8");
    let id = page.games()[0]["id"].clone();
    page.call("rename_game", json!({ "id": id, "title": "Final" }));
    page.play(1, "i9");
    let games = page.games();
    assert_eq!((games.len(), &games[0]["summary"]["title"]), (1, &json!("Final")));
    page.call("delete_game", json!({ "id": id }));
    page.call("close_table", json!({}));
    assert_eq!(page.games().len(), 0);
}
