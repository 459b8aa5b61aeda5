//! Serves a built-in bot as a Battlesnake, on this machine alone.
//!
//! `cargo run --release -p snake-core --example battlesnake_server -- [PORT] [BOT]`

use std::error::Error;
use std::io::Read;
use std::net::Ipv4Addr;
use std::time::Duration;

use oxhttp::Server;
use oxhttp::model::{Body, Request, Response, StatusCode};
use snake_core::Direction;
use snake_core::bots::{ArenaBot, ArenaBotKind};
use snake_core::formats::battlesnake::{MAX_REQUEST_BYTES, read_request};

/// A request holds the whole position, so the server keeps nothing between moves.
fn choose(kind: ArenaBotKind, body: &mut Body) -> Result<Direction, Box<dyn Error>> {
    let mut bytes = Vec::new();
    body.take(MAX_REQUEST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let request = read_request(&bytes)?;
    let (arena, mut bot) = (request.arena(0), kind.build());
    bot.start(arena.view(), request.you(), arena.turn());
    Ok(bot.choose(arena.view(), request.you()))
}

fn answer(kind: ArenaBotKind, request: &mut Request<Body>) -> Response<Body> {
    let (status, json) = match request.uri().path() {
        "/" => (StatusCode::OK, serde_json::json!({"apiversion": "1", "color": "#2e8b57"})),
        "/start" | "/end" => (StatusCode::OK, serde_json::json!({})),
        "/move" => match choose(kind, request.body_mut()) {
            Ok(direction) => (StatusCode::OK, serde_json::json!({"move": direction})),
            Err(error) => {
                (StatusCode::BAD_REQUEST, serde_json::json!({"error": error.to_string()}))
            }
        },
        _ => (StatusCode::NOT_FOUND, serde_json::json!({"error": "no such path"})),
    };
    let response = Response::builder().status(status).header("content-type", "application/json");
    response.body(json.to_string().into()).expect("the header is valid")
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let port: u16 = args.next().as_deref().unwrap_or("8000").parse()?;
    let kind: ArenaBotKind = args.next().as_deref().unwrap_or("hunter").parse()?;
    let server = Server::new(move |request| answer(kind, request))
        .with_global_timeout(Duration::from_secs(60))
        .bind((Ipv4Addr::LOCALHOST, port))
        .spawn()?;
    println!("{kind} plays at http://127.0.0.1:{port}");
    Ok(server.join()?)
}
