//! `bestplay serve`, run as a user runs it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

fn serve(port: u16) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bestplay"));
    command.args(["serve", "--no-open", "--json", "--port", &port.to_string()]);
    command
}

/// A server that ends with its test, even a failed one.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn the_page_is_at_the_printed_address() {
    let mut server = Running(serve(0).stdout(Stdio::piped()).spawn().unwrap());
    let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let printed: Value = serde_json::from_str(&line).unwrap();
    let host = printed["url"].as_str().unwrap().trim_start_matches("http://").trim_end_matches('/');
    assert!(host.starts_with("127.0.0.1:"), "{host}");

    let mut stream = TcpStream::connect(host).unwrap();
    write!(stream, "GET / HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    assert!(response.contains("<title>bestplay</title>"), "{response}");
}

#[test]
fn a_port_in_use_is_named_with_the_flag_that_helps() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port();
    let output = serve(port).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    let printed: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(printed["error"]["code"], "io");
    let message = printed["error"]["message"].as_str().unwrap();
    assert!(message.contains(&format!("port {port} is in use")), "{message}");
    assert!(message.contains("--port 0"), "{message}");
}
