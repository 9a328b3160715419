//! A server in this process, and a client that sends exactly the headers it is given.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::LazyLock;
use std::thread;

use serde_json::Value;

use crate::limits::Limits;
use crate::{Server, Work};

/// The server of the tests that need no limits of their own.
pub static SHARED: LazyLock<Client> = LazyLock::new(|| {
    // Tests run side by side, and on a slow machine any of them may become a job.
    Client::start(Limits { requests: 256, jobs: 256, ..Limits::default() })
});

pub struct Client {
    pub address: SocketAddr,
}

pub struct Response {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Client {
    pub fn start(limits: Limits) -> Self {
        let server = Server::bind(0).unwrap();
        let address = server.address();
        thread::spawn(move || server.run_within(spawn, limits));
        Self { address }
    }

    /// Sends the head of a request, and leaves the connection open.
    pub fn open(&self, line: &str, headers: &str, length: usize) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        let head = format!("{line} HTTP/1.1\r\n{headers}Content-Length: {length}\r\n");
        stream.write_all(format!("{head}Connection: close\r\n\r\n").as_bytes()).unwrap();
        stream
    }

    pub fn host(&self) -> String {
        format!("Host: {}\r\n", self.address)
    }

    pub fn send_with(&self, line: &str, headers: &str, body: &[u8]) -> Response {
        let mut stream = self.open(line, headers, body.len());
        stream.write_all(body).unwrap();
        Response::read(stream)
    }

    pub fn send(&self, line: &str) -> Response {
        self.send_with(line, &self.host(), b"")
    }

    /// The first response, which may be a job.
    pub fn post(&self, route: &str, body: &Value) -> Response {
        self.send_with(&format!("POST /api/v1/{route}"), &self.host(), body.to_string().as_bytes())
    }

    /// Follows a job, if the response is one, to its end.
    pub fn finish(&self, mut response: Response) -> Response {
        while response.status == 202 {
            response = self.send(&format!("GET /api/v1/jobs/{}", response.json()["job"]));
        }
        response
    }

    /// The result of a request that must succeed.
    pub fn result(&self, route: &str, body: Value) -> Value {
        let response = self.finish(self.post(route, &body));
        assert_eq!(response.status, 200, "{}", response.body);
        response.json()
    }

    /// The code of the error that a request must end in.
    pub fn refusal(&self, route: &str, body: Value) -> String {
        self.finish(self.post(route, &body)).code()
    }
}

impl Response {
    pub fn read(mut stream: TcpStream) -> Self {
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Self { status, head: head.to_owned(), body: body.to_owned() }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    pub fn code(&self) -> String {
        let code = self.json()["error"]["code"].as_str().map(str::to_owned);
        code.unwrap_or_else(|| panic!("not an error: {}", self.body))
    }
}

/// One thread for each piece of work, so that several servers leave room for the tests.
fn spawn(work: Work) -> io::Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().map_err(io::Error::other)?.spawn(work);
    Ok(())
}
