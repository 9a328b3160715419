//! Takes the steps of a `steps.txt` with one binary, and gives each reply as JSON.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

/// A binary, its running server, and a scratch copy of a release's files.
pub struct Desk {
    binary: PathBuf,
    folder: TempDir,
    server: Child,
    host: String,
}

impl Desk {
    pub fn new(binary: &Path, files: &Path) -> Self {
        let folder = TempDir::new().unwrap();
        copy(files, folder.path());
        let mut serve = Command::new(binary);
        serve.args(["serve", "--no-open", "--json", "--port", "0"]).stdout(Stdio::piped());
        let mut server = serve.spawn().unwrap();
        let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = serde_json::from_str::<Value>(&line).unwrap()["url"].as_str().unwrap().to_owned();
        let host = url.trim_start_matches("http://").trim_end_matches('/').to_owned();
        Self { binary: binary.to_owned(), folder, server, host }
    }

    pub fn take(&self, step: &str) -> Value {
        let read = |name| fs::read_to_string(self.folder.path().join(name)).unwrap_or_default();
        match step.split_once(' ').unwrap() {
            ("run", arguments) => self.run(arguments),
            ("csv", name) => json!({ "rows": table(&read(name)) }),
            ("text", name) => json!({ "contents": read(name) }),
            ("get", route) => self.send("GET", route, ""),
            ("post", request) => {
                let (route, body) = request.split_once(' ').unwrap();
                self.send("POST", route, body)
            }
            _ => panic!("unknown step: {step}"),
        }
    }

    fn run(&self, arguments: &str) -> Value {
        let mut command = Command::new(&self.binary);
        command.args(shell_words::split(arguments).unwrap()).arg("--json");
        command.current_dir(&self.folder).env("LANGUAGE", "en").env("LC_ALL", "en_US.UTF-8");
        let output = command.env_remove("GITHUB_STEP_SUMMARY").output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        // Paths are the only values that differ on Windows.
        let printed = if cfg!(windows) { printed.replace(r"\\", "/") } else { printed };
        let reply = serde_json::from_str::<Value>(&printed).unwrap_or_default();
        json!({ "status": output.status.code(), "reply": reply })
    }

    fn send(&self, method: &str, route: &str, body: &str) -> Value {
        let (host, length) = (&self.host, body.len());
        let mut stream = TcpStream::connect(host).unwrap();
        let headers = format!("Host: {host}\r\nContent-Length: {length}\r\nConnection: close");
        write!(stream, "{method} /api/v1/{route} HTTP/1.1\r\n{headers}\r\n\r\n{body}").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        let reply: Value = serde_json::from_str(body).unwrap();
        match head.split(' ').nth(1).unwrap().parse::<u16>().unwrap() {
            202 => self.send("GET", &format!("jobs/{}", reply["job"]), ""),
            status => json!({ "status": status, "reply": reply }),
        }
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}

/// Each row as an object, since programs are told to find columns by name.
pub fn table(text: &str) -> Vec<Value> {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let header = reader.headers().unwrap().clone();
    reader.records().map(|row| Value::from_iter(header.iter().zip(&row.unwrap()))).collect()
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { fs::copy(from, to).map(drop).unwrap() }
    }
}
