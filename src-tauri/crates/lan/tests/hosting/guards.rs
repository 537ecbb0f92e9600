//! Each thing that is refused, while the game goes on.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use parlour_lan::Host;
use tokio_tungstenite::tungstenite::Message;

use super::*;

/// Does something between the first action of a game and the next two, which must all stand.
fn mid_game(misbehave: impl FnOnce(&Hosted, &mut Guest, &mut Guest)) {
    let hosted = Hosted::start(&setup("gomoku"));
    let (mut black, mut white) = (hosted.guest(0), hosted.guest(1));
    black.play(0, "h8").unwrap();
    misbehave(&hosted, &mut black, &mut white);
    white.play(1, "i9").unwrap();
    hosted.guest(0).play(2, "j10").unwrap();
    white.sees(|it| it["cursor"] == 3);
    assert_eq!(moves(&hosted), "h8 i9 j10");
}

/// The status, and the whole answer.
fn get(hosted: &Hosted, path: &str, headers: &str) -> (u16, String) {
    let address = hosted.invitation().address;
    let mut stream = stream(address);
    let headers = headers.replace("OURS", &address.to_string());
    write!(stream, "GET {path} HTTP/1.1\r\n{headers}Connection: close\r\n\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    (answer[9..12].parse().unwrap(), answer)
}

#[test]
fn a_wrong_token_another_version_or_no_hello_is_shown_nothing() {
    mid_game(|hosted, _, _| {
        let token = hosted.invitation().seats[1];
        for (hello, code) in [
            (json!({ "protocol": 1, "token": "0".repeat(32) }), "lan.wrong-token"),
            (json!({ "protocol": 1 }), "lan.wrong-token"),
            (json!({ "protocol": 2, "token": token }), "lan.other-version"),
            (json!({ "id": 1, "kind": "look", "node": 0 }), "lan.malformed"),
        ] {
            let mut stranger = Guest::connect(hosted.invitation().address);
            stranger.say(&hello);
            assert_eq!((stranger.outcome(), stranger.snapshot), (refused(code), Value::Null));
        }
    });
}

#[test]
fn a_replaced_link_is_sent_away_and_cannot_return() {
    mid_game(|hosted, black, _| {
        let old = hosted.invitation();
        let replace = hosting_command(json!({ "kind": "replace-link", "seat": 0 }));
        assert_eq!(black.command(replace.clone()), refused("lan.only-the-host"));
        as_host(&hosted.table, replace).unwrap();
        assert_eq!(black.outcome(), refused("lan.wrong-token"));
        let mut again = Guest::connect(old.address);
        again.say(&json!({ "protocol": 1, "token": old.seats[0] }));
        assert_eq!(again.outcome(), refused("lan.wrong-token"));
    });
}

#[test]
fn nobody_acts_for_another_seat() {
    mid_game(|hosted, black, white| {
        assert_eq!(black.play(1, "a1"), refused("lan.not-your-turn"));
        assert_eq!(hosted.watcher().play(1, "a1"), refused("lan.only-watching"));
        assert_eq!(white.play(1, "resign:1"), refused("game.not-an-action"));
        let play = json!({ "kind": "play", "node": 1, "action": "a1" });
        assert_eq!(as_host(&hosted.table, play), refused("lan.not-your-turn"));
        for command in [
            json!({ "kind": "resign", "seat": 1 }),
            hosting_command(json!({ "kind": "rename", "seat": 1, "name": "x" })),
            hosting_command(json!({ "kind": "propose", "seat": 1, "wish": "draw" })),
        ] {
            assert_eq!(black.command(command.clone()), refused("lan.not-your-seat"));
            assert_eq!(as_host(&hosted.table, command), refused("lan.not-your-seat"));
        }
    });
}

#[test]
fn a_guest_has_none_of_the_hosts_powers_and_sees_nothing_of_its_device() {
    mid_game(|hosted, _, white| {
        let hint = json!({ "kind": "coach", "command": { "kind": "hint" } });
        let plain = ["undo", "pause", "offer-draw", "move-now"].map(|kind| json!({ "kind": kind }));
        let seating = json!({ "kind": "set-player", "seat": 0, "player": { "kind": "easy" } });
        for command in plain.into_iter().chain([hint.clone(), seating]) {
            assert_eq!(white.command(command), refused("lan.only-the-host"));
        }
        assert_eq!(as_host(&hosted.table, hint), refused("lan.no-coach"));
        assert_eq!(as_host(&hosted.table, json!({ "kind": "undo" })), refused("lan.must-ask"));
        let other_game = json!({ "kind": "preview", "game": "vino", "steps": "" });
        assert_eq!(white.ask(other_game), refused("lan.only-the-host"));

        let record = white.ask(json!({ "kind": "record", "format": "json", "names": [] })).unwrap();
        let start_up = get(hosted, "/start-up.json", "Host: OURS\r\n").1;
        let all = format!("{record} {} {start_up}", white.snapshot);
        assert!(all.contains("h8") && all.contains("defaultPlayer"));
        let secrets = [
            hosted.folder.path().display().to_string(),
            hosted.invitation().seats[0].unwrap().to_string(),
        ];
        assert!(secrets.iter().all(|secret| !all.contains(secret)));
    });
}

#[test]
fn a_stale_or_repeated_action_is_refused() {
    mid_game(|_, black, white| {
        assert_eq!(white.play(0, "a1"), refused("table.stale"));
        assert_eq!(black.play(0, "h8"), refused("table.stale"));
        white.last_id -= 1;
        assert_eq!(white.play(1, "a1"), refused("lan.duplicate"));
    });
}

#[test]
fn a_malformed_message_is_refused_and_an_oversized_one_ends_its_connection() {
    mid_game(|_, black, white| {
        let nested = "[".repeat(4000);
        let texts = ["", "{", r#"{"id":5,"kind":"open-game"}"#, r#"{"id":-1}"#, &nested];
        for message in texts.map(Message::text).into_iter().chain([Message::binary(vec![0xff; 9])])
        {
            white.socket.send(message).unwrap();
            assert_eq!(white.outcome(), refused("lan.malformed"));
        }
        assert_eq!(white.ask(json!({ "kind": "look", "node": 99 })), refused("table.no-such-move"));
        assert_eq!(black.play(1, &"x".repeat(4096)), refused("lan.too-large"));
    });
}

#[test]
fn a_flood_ends_its_connection() {
    mid_game(|_, black, _| {
        let look = json!({ "kind": "look", "node": 0 });
        let refusal = (0..100_000).find_map(|_| black.ask(look.clone()).err());
        assert_eq!(refusal.as_deref(), Some("lan.flood"));
    });
}

#[test]
fn a_crowd_of_watchers_cannot_keep_a_player_out() {
    mid_game(|hosted, black, white| {
        let _crowd: Vec<_> = (0..64).map(|_| hosted.watcher()).collect();
        let mut late = Guest::connect(hosted.invitation().address);
        late.say(&json!({ "protocol": 1, "token": hosted.invitation().watchers }));
        assert_eq!(late.outcome(), refused("lan.full"));
        white.sees(|it| it["party"]["watchers"] == 64);
        let _windows = [(); 3].map(|()| hosted.guest(0));
        assert_eq!(black.outcome(), refused("lan.displaced"));
    });
}

#[test]
fn no_path_leads_outside_the_page() {
    mid_game(|hosted, _, _| {
        let (status, page) = get(hosted, "/", "Host: OURS\r\n");
        assert!(status == 200 && page.contains("main.js") && page.contains("default-src 'self'"));
        assert_eq!(get(hosted, "/lib/dom.js", "Host: OURS\r\n").0, 200);
        let saved = hosted.folder.path().join("recent.json");
        assert!(saved.exists());
        let whole = saved.display().to_string().replace('\\', "/");
        for path in [
            "/../package.json",
            "/%2e%2e/package.json",
            "/lib/../../package.json",
            "/..%5cpackage.json",
            "/lib",
            &format!("/{whole}"),
        ] {
            assert_eq!(get(hosted, path, "Host: OURS\r\n").0, 404, "{path}");
        }
    });
}

#[test]
fn another_site_or_another_name_is_turned_away() {
    mid_game(|hosted, _, _| {
        for (path, headers) in [
            ("/", "Host: parlour.invalid\r\n"),
            ("/", "Host: 127.0.0.1:1\r\n"),
            ("/", "Host: OURS\r\nOrigin: null\r\n"),
            ("/socket", "Host: OURS\r\n"),
            ("/socket", "Host: OURS\r\nOrigin: http://parlour.invalid\r\n"),
            ("/socket", "Host: parlour.invalid\r\nOrigin: http://parlour.invalid\r\n"),
        ] {
            assert_eq!(get(hosted, path, headers).0, 403, "{path} {headers}");
        }
    });
}

#[test]
fn a_port_in_use_is_named_and_stopping_frees_the_port() {
    let mut hosted = Hosted::start(&setup("gomoku"));
    let (address, mut guest) = (hosted.invitation().address, hosted.guest(0));
    hosted.host = None;
    assert_eq!(guest.outcome(), refused("lan.stopped"));
    assert!(TcpStream::connect(address).is_err());
    assert!(hosted.table.snapshot().unwrap().party.is_none());

    let _other_program = TcpListener::bind(address).unwrap();
    let problem = Host::start(&hosted.table, address).err().unwrap();
    let port = address.port().to_string();
    assert_eq!((problem.code(), problem.value("port")), ("lan.port-in-use", Some(&*port)));
}
