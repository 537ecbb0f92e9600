//! What is served over HTTP: the page from memory, and the way to the socket.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use include_dir::{Dir, include_dir};
use parlour_table::StartUp;

use crate::attendance::Attendance;
use crate::connection;
use crate::limits::{MESSAGE_BYTES, Permit};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../ui");

/// What every request knows of its connection.
#[derive(Clone)]
pub(crate) struct Peer {
    /// The address that the guest reached us at.
    pub ours: SocketAddr,
    pub permit: Arc<Permit>,
}

pub(crate) fn router(attendance: Arc<Attendance>) -> Router {
    let start_up = serde_json::to_string(&StartUp::default()).expect("it is plain data");
    Router::new()
        .route("/socket", get(socket))
        .route("/start-up.json", get(([(header::CONTENT_TYPE, "application/json")], start_up)))
        .fallback(get(file))
        .layer(from_fn(guard))
        .with_state(attendance)
}

/// A page from elsewhere must not use the guest's browser to reach us, under our address or under
/// a name of its own that points here.
async fn guard(Extension(peer): Extension<Peer>, request: Request, next: Next) -> Response {
    if !peer.permit.may_request() {
        return (StatusCode::TOO_MANY_REQUESTS, [(header::CONNECTION, "close")]).into_response();
    }
    let Some(host) = own_host(request.headers(), peer.ours) else {
        return StatusCode::FORBIDDEN.into_response();
    };
    let is_ours = match request.headers().get(header::ORIGIN) {
        Some(origin) => *origin == format!("http://{host}"),
        None => request.uri().path() != "/socket",
    };
    if !is_ours {
        return StatusCode::FORBIDDEN.into_response();
    }
    // Older Safari does not count a socket as 'self'.
    let policy = format!(
        "default-src 'self'; connect-src 'self' ws://{host}; img-src 'self' data: blob:; \
         object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let headers = [
        (header::CONTENT_SECURITY_POLICY, &*policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, next.run(request).await).into_response()
}

/// The Host header, if it names the address that the connection came to.
fn own_host(headers: &HeaderMap, ours: SocketAddr) -> Option<String> {
    let host = headers.get(header::HOST).map(HeaderValue::to_str)?.ok()?;
    let ours = SocketAddr::new(ours.ip().to_canonical(), ours.port());
    let by_name = ours.ip().is_loopback().then(|| format!("localhost:{}", ours.port()));
    // A browser leaves out the usual port.
    let names_us = |name: &String| host == name || Some(host) == name.strip_suffix(":80");
    [ours.to_string()].iter().chain(&by_name).any(names_us).then(|| host.to_owned())
}

async fn socket(
    State(attendance): State<Arc<Attendance>>,
    Extension(peer): Extension<Peer>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade = upgrade.read_buffer_size(MESSAGE_BYTES).write_buffer_size(0);
    upgrade.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES).on_upgrade(
        |socket| async {
            connection::serve(socket, attendance).await;
            drop(peer);
        },
    )
}

/// No path reaches the disk: it is only a key into what was compiled in.
async fn file(uri: Uri) -> Response {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    let kind = match path.rsplit_once('.').map(|(_, extension)| extension) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    match PAGE.get_file(path) {
        Some(file) => ([(header::CONTENT_TYPE, kind)], file.contents()).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
