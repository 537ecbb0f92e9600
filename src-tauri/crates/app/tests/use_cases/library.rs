use super::*;

#[test]
fn a_search_finds_the_words_that_the_cards_show() {
    let page = Page::new();
    page.start(json!({ "kind": "easy" }));
    page.send(json!({ "kind": "resign", "seat": 0 })).unwrap();
    let terms = page.call("list_search_terms", json!({}));
    let (game, day) = (terms["games"][0].as_str().unwrap(), terms["days"][0].as_str().unwrap());
    let terms = json!({ game: "五子棋", day: "Dec 46, 1977 1977年12月46日" });
    let labels = json!({ "terms": terms, "computer": "Computer", "unfinished": "Unfinished" });
    for (text, count) in
        [("computer", 1), ("Dec 46", 1), ("五子棋 12月46日", 1), ("Dec 77", 0), ("Unfinished", 0)]
    {
        assert_eq!(page.search(text, &labels).len(), count, "{text}");
    }
}

#[test]
fn a_deleted_game_comes_back_from_the_trash_or_from_a_backup() {
    let page = Page::new();
    page.start(json!({}));
    page.play(0, "h8");
    let id = json!({ "id": page.games()[0]["id"] });
    assert_eq!(page.call("back_up_library", json!({ "title": "", "name": "All" })), 1);
    page.call("delete_game", id.clone());
    assert_eq!(page.call("restore_library", json!({ "title": "" }))["added"], 1);
    assert_eq!(page.call("list_trash", json!({ "skip": 0, "count": 5 }))["total"], 1);
    page.call("undelete_game", id);
    assert_eq!(page.games().len(), 1);
}
