//! Serves a built-in bot as a Battlesnake. The server listens on this machine only.
//!
//! `cargo run --release -p snake-core --example battlesnake_server -- [PORT] [BOT]`

use std::error::Error;
use std::io::Read;
use std::net::Ipv4Addr;
use std::time::Duration;

use oxhttp::Server;
use oxhttp::model::{Body, Request, Response, StatusCode};
use serde_json::{Value, json};
use snake_core::Direction;
use snake_core::bots::{ArenaBot, ArenaBotKind};
use snake_core::formats::battlesnake::{MAX_REQUEST_BYTES, read_request};

const DEFAULT_PORT: &str = "8000";
const DEFAULT_BOT: &str = "hunter";
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(60);

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let port: u16 = args.next().as_deref().unwrap_or(DEFAULT_PORT).parse()?;
    let kind: ArenaBotKind = args.next().as_deref().unwrap_or(DEFAULT_BOT).parse()?;
    let server = Server::new(move |request| answer(kind, request))
        .with_global_timeout(CONNECTION_TIMEOUT)
        .bind((Ipv4Addr::LOCALHOST, port))
        .spawn()?;
    println!("{kind} plays at http://127.0.0.1:{port}");
    Ok(server.join()?)
}

/// Answers one request of Battlesnake's API.
fn answer(kind: ArenaBotKind, request: &mut Request<Body>) -> Response<Body> {
    match request.uri().path() {
        "/" => respond(StatusCode::OK, json!({"apiversion": "1", "color": "#2e8b57"})),
        "/start" | "/end" => respond(StatusCode::OK, json!({})),
        "/move" => match choose(kind, request.body_mut()) {
            Ok(direction) => respond(StatusCode::OK, json!({"move": direction})),
            Err(error) => respond(StatusCode::BAD_REQUEST, json!({"error": error.to_string()})),
        },
        _ => respond(StatusCode::NOT_FOUND, json!({"error": "no such path"})),
    }
}

/// Asks a new bot for its move. A request holds the whole position, so the server keeps nothing
/// between moves.
fn choose(kind: ArenaBotKind, body: &mut Body) -> Result<Direction, Box<dyn Error>> {
    // One byte past the limit is enough for `read_request` to refuse a body that is too long.
    let mut bytes = Vec::new();
    body.take(MAX_REQUEST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let request = read_request(&bytes)?;
    let arena = request.arena(0);
    // The turn serves as the bot's seed, so the same request always gets the same answer.
    let mut bot = kind.build();
    bot.start(arena.view(), request.you(), arena.turn());
    Ok(bot.choose(arena.view(), request.you()))
}

fn respond(status: StatusCode, body: Value) -> Response<Body> {
    let response = Response::builder().status(status).header("content-type", "application/json");
    response.body(body.to_string().into()).expect("the header is valid")
}
