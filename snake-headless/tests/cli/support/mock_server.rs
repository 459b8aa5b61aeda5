//! Runs an HTTP server on loopback that answers as a test tells it to, and notes what it is asked.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::Value;

/// With these options, a busy machine causes no timeout, and any fault fails the run.
pub const PATIENT: &str = "--bot-timeout 20000 --strict";

#[derive(Clone, Debug)]
pub struct Request {
    /// The request came on the connection of this number. Connections count from 0.
    pub connection: usize,
    /// This is the method and the target, such as `POST /move`.
    pub line: String,
    /// The headers are in lower case, one on each line.
    pub headers: String,
    pub body: Value,
}

impl Request {
    /// Tells whether the path, without its query, ends with `call`.
    pub fn is(&self, call: &str) -> bool {
        self.line.split('?').next().unwrap().ends_with(call)
    }

    pub fn turn(&self) -> u64 {
        self.body["turn"].as_u64().unwrap_or(0)
    }
}

/// A function that writes the reply to a request, and tells whether the connection stays open.
pub trait Handler: Fn(&Request, &mut TcpStream) -> bool + Send + Sync + 'static {}

impl<F: Fn(&Request, &mut TcpStream) -> bool + Send + Sync + 'static> Handler for F {}

type RequestLog = Arc<Mutex<Vec<Request>>>;

/// Says how a mock treats several connections.
#[derive(PartialEq)]
enum Serving {
    AllAtOnce,
    OneAtATime,
}

/// A server that runs until the tests end.
pub struct Mock {
    pub url: String,
    requests: RequestLog,
}

impl Mock {
    /// Starts a server that gives every request to the handler.
    pub fn raw(handler: impl Handler) -> Self {
        Self::start(handler, Serving::AllAtOnce)
    }

    /// Starts a server that accepts no connection until the one before is closed.
    pub fn single_threaded(handler: impl Handler) -> Self {
        Self::start(handler, Serving::OneAtATime)
    }

    /// Starts a server that gives `/move` to the handler, and answers the rest correctly.
    pub fn moves(handler: impl Handler) -> Self {
        Self::raw(move |request, stream| {
            if request.is("/move") {
                handler(request, stream)
            } else {
                reply(stream, "200 OK", "{}")
            }
        })
    }

    /// Starts a server without faults, whose snake goes round a square.
    pub fn circling() -> Self {
        Self::moves(|request, stream| reply(stream, "200 OK", &circle(request)))
    }

    /// Starts a server on a port that the test was given.
    #[cfg(unix)]
    pub fn on_port(port: u16, handler: impl Handler) -> Self {
        Self::listen(port, handler, Serving::AllAtOnce)
    }

    fn start(handler: impl Handler, serving: Serving) -> Self {
        Self::listen(0, handler, serving)
    }

    fn listen(port: u16, handler: impl Handler, serving: Serving) -> Self {
        let listener = TcpListener::bind(("127.0.0.1", port)).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let requests = RequestLog::default();
        let log = Arc::clone(&requests);
        let handler = Arc::new(handler);
        thread::spawn(move || {
            for (connection, stream) in listener.incoming().flatten().enumerate() {
                let handler = Arc::clone(&handler);
                let log = Arc::clone(&log);
                let worker = thread::spawn(move || serve(stream, connection, &*handler, &log));
                if serving == Serving::OneAtATime {
                    worker.join().unwrap();
                }
            }
        });
        Self { url, requests }
    }

    /// Lists the requests so far whose path ends with `call`. An empty `call` gives all of them.
    pub fn requests(&self, call: &str) -> Vec<Request> {
        let requests = self.requests.lock().unwrap();
        requests.iter().filter(|request| request.is(call)).cloned().collect()
    }
}

/// Returns an address on loopback at which nothing listens, since its listener has just closed.
pub fn closed_address() -> SocketAddr {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

/// Returns a reply that goes round a square, which is safe at the start of a Battlesnake game. Its
/// shout is a control code, which must never reach a terminal.
pub fn circle(request: &Request) -> String {
    let moves = ["up", "right", "down", "left"];
    let direction = moves[request.turn() as usize % moves.len()];
    format!(r#"{{"move": "{direction}", "shout": "\u001b[2J"}}"#)
}

/// Writes a reply, and tells whether that worked.
pub fn reply(stream: &mut TcpStream, status: &str, body: &str) -> bool {
    let text = format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    stream.write_all(text.as_bytes()).is_ok()
}

/// Answers the requests of one connection, until either side closes it.
fn serve(stream: TcpStream, connection: usize, handler: &impl Handler, log: &RequestLog) {
    let mut stream = BufReader::new(stream);
    while let Some(request) = read_request(&mut stream, connection) {
        log.lock().unwrap().push(request.clone());
        let stays_open = handler(&request, stream.get_mut());
        if !stays_open {
            break;
        }
    }
}

fn read_request(stream: &mut BufReader<TcpStream>, connection: usize) -> Option<Request> {
    let mut head = stream.lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let line = head.next()?.strip_suffix(" HTTP/1.1")?.to_owned();
    let headers = head.collect::<Vec<_>>().join("\n").to_lowercase();
    let length = match headers.lines().find_map(|header| header.strip_prefix("content-length: ")) {
        Some(digits) => digits.parse().unwrap(),
        None => 0,
    };
    let mut bytes = vec![0; length];
    stream.read_exact(&mut bytes).ok()?;
    let body = serde_json::from_slice(&bytes).unwrap_or_default();
    Some(Request { connection, line, headers, body })
}
