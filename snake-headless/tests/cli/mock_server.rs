//! An HTTP server on this machine that answers as a test tells it to, and notes what it is asked.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::Value;

#[derive(Clone, Debug)]
pub struct Request {
    /// Counted from 0.
    pub connection: usize,
    /// Such as `POST /move`.
    pub line: String,
    pub headers: String,
    pub body: Value,
}

impl Request {
    pub fn is(&self, call: &str) -> bool {
        self.line.split('?').next().unwrap().ends_with(call)
    }

    pub fn turn(&self) -> u64 {
        self.body["turn"].as_u64().unwrap_or(0)
    }
}

pub struct Mock {
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Mock {
    /// `answer` writes the reply, and tells whether the connection stays open.
    pub fn raw(answer: impl Fn(&Request, &mut TcpStream) -> bool + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (answer, requests) = (Arc::new(answer), Arc::<Mutex<Vec<_>>>::default());
        let notes = Arc::clone(&requests);
        thread::spawn(move || {
            for (connection, stream) in listener.incoming().flatten().enumerate() {
                let (answer, notes) = (Arc::clone(&answer), Arc::clone(&notes));
                thread::spawn(move || {
                    let mut stream = BufReader::new(stream);
                    while let Some(request) = read(&mut stream, connection) {
                        notes.lock().unwrap().push(request.clone());
                        if !answer(&request, stream.get_mut()) {
                            break;
                        }
                    }
                });
            }
        });
        Self { url, requests }
    }

    /// Like [`raw`](Self::raw), but it accepts no connection until the one before is closed.
    pub fn single_threaded(
        answer: impl Fn(&Request, &mut TcpStream) -> bool + Send + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let requests = Arc::<Mutex<Vec<_>>>::default();
        let notes = Arc::clone(&requests);
        thread::spawn(move || {
            for (connection, stream) in listener.incoming().flatten().enumerate() {
                let mut stream = BufReader::new(stream);
                while let Some(request) = read(&mut stream, connection) {
                    notes.lock().unwrap().push(request.clone());
                    if !answer(&request, stream.get_mut()) {
                        break;
                    }
                }
            }
        });
        Self { url, requests }
    }

    /// Like [`raw`](Self::raw) for `/move`, and sound for the rest.
    pub fn moves(
        answer: impl Fn(&Request, &mut TcpStream) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self::raw(move |request, stream| match request.is("/move") {
            true => answer(request, stream),
            false => reply(stream, "200 OK", "{}"),
        })
    }

    pub fn circling() -> Self {
        Self::moves(|request, stream| reply(stream, "200 OK", &circle(request)))
    }

    pub fn requests(&self, call: &str) -> Vec<Request> {
        self.requests.lock().unwrap().iter().filter(|it| it.is(call)).cloned().collect()
    }
}

/// A reply that goes round a square, which is safe at the start of a Battlesnake game.
pub fn circle(request: &Request) -> String {
    let way = ["up", "right", "down", "left"][request.turn() as usize % 4];
    format!(r#"{{"move": "{way}", "shout": "\u001b[2J"}}"#)
}

pub fn reply(stream: &mut TcpStream, status: &str, body: &str) -> bool {
    let text = format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    stream.write_all(text.as_bytes()).is_ok()
}

fn read(stream: &mut BufReader<TcpStream>, connection: usize) -> Option<Request> {
    let mut lines = stream.lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let line = lines.next()?.strip_suffix(" HTTP/1.1")?.to_owned();
    let headers = lines.collect::<Vec<_>>().join("\n").to_lowercase();
    let length = headers.lines().find_map(|it| it.strip_prefix("content-length: ")?.parse().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    stream.read_exact(&mut body).ok()?;
    Some(Request {
        connection,
        line,
        headers,
        body: serde_json::from_slice(&body).unwrap_or_default(),
    })
}
