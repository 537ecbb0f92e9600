//! Hosting the open table, and being another Parlour's guest.

use std::net::{IpAddr, SocketAddr};

use parlour_games::{Problem, Seat};
use parlour_lan::{Host, Link, Relay, USUAL_PORT, local_addresses};
use parlour_table::{Invitation, Table};
use serde::Serialize;
use tauri::{AppHandle, Emitter, Manager};
use tauri_plugin_clipboard_manager::ClipboardExt;
use ts_rs::TS;

use super::{Reply, work};
use crate::state::Parlour;

/// Where the table could be hosted. The first address and the port are the ones to suggest.
#[derive(Serialize, TS)]
#[ts(export)]
pub(crate) struct Venue {
    addresses: Vec<IpAddr>,
    port: u16,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub(crate) struct SharedLink {
    /// None for the watchers.
    seat: Option<Seat>,
    url: String,
    qr_code: Vec<Vec<bool>>,
}

/// `PARLOUR_BIND=ADDRESS:PORT` stands in for this device's networks and the usual port.
#[tauri::command]
pub(crate) async fn find_venue(app: AppHandle) -> Reply<Venue> {
    work(app, |parlour, _| {
        let chosen =
            std::env::var("PARLOUR_BIND").ok().and_then(|it| it.parse::<SocketAddr>().ok());
        let mut addresses = chosen.map_or_else(local_addresses, |it| Ok(vec![it.ip()]))?;
        // Where it was hosted before, the guests' links still lead.
        let former = parlour.at_table(Table::invitation)?.map(|invitation| invitation.address);
        addresses.sort_by_key(|&address| former.is_none_or(|former| former.ip() != address));
        Ok(Venue { addresses, port: former.or(chosen).map_or(USUAL_PORT, |it| it.port()) })
    })
    .await
}

#[tauri::command]
pub(crate) async fn start_hosting(app: AppHandle, address: IpAddr, port: u16) -> Reply<()> {
    work(app, move |parlour, _| {
        parlour.at_table(|table| {
            let mut host = parlour.host.lock();
            *host = None;
            *host = Some(Host::start(table, SocketAddr::new(address, port))?);
            Ok(())
        })
    })
    .await
}

#[tauri::command]
pub(crate) async fn stop_hosting(app: AppHandle) -> Reply<()> {
    work(app, |parlour, _| {
        *parlour.host.lock() = None;
        Ok(())
    })
    .await
}

#[tauri::command]
pub(crate) async fn list_links(app: AppHandle) -> Reply<Vec<SharedLink>> {
    work(app, |parlour, _| {
        let invitation = parlour.at_table(Table::invitation)?;
        let Invitation { address, seats, watchers, .. } =
            invitation.ok_or_else(|| Problem::new("lan.stopped"))?;
        let guests = (0..).zip(seats).filter_map(|(seat, token)| Some((Some(seat), token?)));
        let share = |(seat, token)| {
            let link = Link { address, token };
            SharedLink { seat, url: link.to_string(), qr_code: link.qr_code() }
        };
        Ok(guests.chain([(None, watchers)]).map(share).collect())
    })
    .await
}

/// The link on the clipboard, if there is one.
#[tauri::command]
pub(crate) async fn paste_link(app: AppHandle) -> Reply<Option<String>> {
    work(app, |_, app| {
        let link = app.clipboard().read_text().ok().and_then(|text| text.parse::<Link>().ok());
        Ok(link.map(|link| link.to_string()))
    })
    .await
}

/// Returns the link's token. What the host says then arrives as `socket` events, each the tag and a
/// text, or null once the socket has closed. Tags must rise: a later socket closes an earlier one.
#[tauri::command]
pub(crate) async fn open_socket(app: AppHandle, link: String, tag: u64) -> Reply<String> {
    let (Link { address, token }, teller) = (link.parse()?, app.clone());
    let relay = Relay::open(address, move |text| drop(teller.emit("socket", (tag, text)))).await?;
    let parlour = app.state::<Parlour>();
    let mut current = parlour.relay.lock();
    if tag > current.0 {
        *current = (tag, Some(relay));
    }
    Ok(token.to_string())
}

/// Without a text, it closes the socket.
#[tauri::command]
pub(crate) fn write_socket(app: AppHandle, tag: u64, text: Option<String>) {
    let parlour = app.state::<Parlour>();
    match (&mut *parlour.relay.lock(), text) {
        ((current, Some(relay)), Some(text)) if *current == tag => relay.send(text),
        (current, None) if tag >= current.0 => *current = (tag, None),
        _ => {}
    }
}
