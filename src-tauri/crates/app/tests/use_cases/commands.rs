use parlour_application::Scheduling;

use super::*;

const RELEASED: &str = "start_up change_settings take_notices set_title set_menus enable_menu_items \
    toggle_full_screen quit preview_position start_game open_game send_command look_at close_table \
    find_venue start_hosting stop_hosting list_links paste_link open_socket write_socket get_course \
    note_mastery answer_puzzle solve_puzzle list_recent list_games rename_game delete_game \
    undelete_game back_up_library restore_library get_statistics export_record copy_record copy_text \
    save_picture read_record open_record";

#[test]
fn every_released_command_is_still_known() {
    let missing: Vec<_> =
        RELEASED.split(' ').filter(|name| Scheduling::of(name).is_none()).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn an_unknown_command_or_a_faulty_argument_is_refused() {
    let page = Page::new();
    assert_eq!(page.try_call("start_games", json!({})), Err("app.unknown-command"));
    assert_eq!(page.try_call("open_game", json!({ "id": "a" })), Err("app.bad-argument"));
    assert_eq!(page.try_call("delete_game", json!({ "id": "../a" })), Err("app.bad-argument"));
}

#[test]
fn settings_and_learning_are_kept() {
    let page = Page::new();
    page.call("change_settings", json!({ "changes": { "theme": "dark" } }));
    page.call("note_mastery", json!({ "id": "gomoku", "mastery": "done" }));
    assert_eq!(page.call("start_up", json!({}))["settings"]["theme"], "dark");
    assert_eq!(page.call("get_course", json!({ "game": "gomoku" }))["mastery"]["gomoku"], "done");
}
