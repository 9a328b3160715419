//! One running copy of a bot. Threads tend its three pipes, so nothing that it does or fails to do
//! can block the caller, and only a bounded part of its output is ever held.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use bestplay_engine::{Control, Stopped};
use bestplay_strategies::guessers::GuessError;
use bestplay_text::escape;
use process_wrap::std::{ChildWrapper, CommandWrap};

const MAX_ANSWER_BYTES: usize = 1024;
const KEPT_ERROR_BYTES: usize = 2048;
const SHOWN_ERROR_LINES: usize = 12;
/// How often a wait looks for cancellation.
const TICK: Duration = Duration::from_millis(50);
/// How long a bot whose input is closed may take to end by itself.
const GRACE: Duration = Duration::from_millis(250);

/// Why an exchange gave no guess.
pub enum Fault {
    Stopped(Stopped),
    Ended,
    /// What the bot did, worded to follow "the bot".
    Misbehaved(String),
}

#[derive(Debug)]
pub struct Process {
    child: Box<dyn ChildWrapper>,
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    errors: Arc<Mutex<Vec<u8>>>,
    error_reader: JoinHandle<()>,
    last_sent: String,
    killed: bool,
}

impl Process {
    pub fn start(words: &[String], variable: Option<(&'static str, PathBuf)>) -> io::Result<Self> {
        let (input, lines) = mpsc::channel::<String>();
        let (started, child) = mpsc::channel();
        let words = words.to_vec();
        thread::Builder::new().spawn(move || {
            let mut child = spawn(&words, variable);
            let stdin = child.as_mut().ok().and_then(|child| child.stdin().take());
            let _ = started.send(child);
            if let Some(mut stdin) = stdin {
                for line in lines {
                    // A bot that no longer reads is reported when it fails to answer.
                    let _ = stdin.write_all(line.as_bytes());
                }
            }
            // On Linux the end of this thread ends the bot.
            thread::sleep(GRACE);
        })?;
        let mut child = child.recv().map_err(io::Error::other)??;

        let (chunks, output) = mpsc::sync_channel(1);
        drain(child.stdout().take(), move |chunk| chunks.send(chunk.to_vec()).is_ok())?;
        let errors = Arc::new(Mutex::new(Vec::new()));
        let tail = Arc::clone(&errors);
        let error_reader = drain(child.stderr().take(), move |chunk| {
            let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
            tail.extend(chunk);
            let excess = tail.len().saturating_sub(KEPT_ERROR_BYTES);
            tail.drain(..excess);
            true
        })?;
        let (input, last_sent) = (Some(input), String::new());
        Ok(Self { child, input, output, errors, error_reader, last_sent, killed: false })
    }

    /// Sends a line and returns the one line that answers it. Blank lines do not count.
    pub fn exchange(
        &mut self,
        line: String,
        limit: Duration,
        control: &Control,
    ) -> Result<String, Fault> {
        let flood = |what: &str| {
            Fault::Misbehaved(format!(
                "flooded its output with {what}; print one guess a line, and anything else to standard error"
            ))
        };
        let is_blank = |bytes: &[u8]| bytes.trim_ascii().is_empty();
        if !self.last_sent.is_empty() && self.output.try_recv().is_ok_and(|extra| !is_blank(&extra))
        {
            return Err(flood("more than one line"));
        }
        if let Some(input) = &self.input {
            let _ = input.send(format!("{line}\n"));
        }
        self.last_sent = line;
        let (asked, mut received) = (Instant::now(), Vec::new());
        loop {
            control.check().map_err(Fault::Stopped)?;
            let Some(left) = limit.checked_sub(asked.elapsed()) else {
                let late = format!(
                    "gave no answer in {limit:?}; check that it flushes each line, or allow more time"
                );
                return Err(Fault::Misbehaved(late));
            };
            match self.output.recv_timeout(left.min(TICK)) {
                Ok(chunk) => received.extend(chunk),
                // A process that the bot started may keep the pipe open after the bot has ended.
                Err(RecvTimeoutError::Timeout) if self.status().is_none() => continue,
                Err(_) => return Err(Fault::Ended),
            }
            let text = String::from_utf8_lossy(&received);
            match text
                .trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
                .split_once('\n')
            {
                Some((answer, rest)) if rest.trim().is_empty() => {
                    return Ok(answer.trim().to_owned());
                }
                Some((first, _)) => {
                    return Err(flood(&format!(
                        "more lines after `{}`",
                        escape::excerpt(first.trim())
                    )));
                }
                None if received.len() > MAX_ANSWER_BYTES => {
                    return Err(flood(&format!("over {MAX_ANSWER_BYTES} bytes for one guess")));
                }
                None => {}
            }
        }
    }

    /// Kills the bot, and says what it did, what it was sent and how its standard error ends.
    pub fn stop_for(mut self, fault: Fault) -> GuessError {
        if matches!(fault, Fault::Ended) {
            wait_briefly(|| self.status().is_some());
        }
        let status = self.status();
        self.kill();
        let what = match (fault, status) {
            (Fault::Stopped(stopped), _) => return stopped.into(),
            (Fault::Misbehaved(what), _) => what,
            (Fault::Ended, Some(status)) => format!("exited without answering ({status})"),
            (Fault::Ended, None) => "closed its output without answering".to_owned(),
        };
        wait_briefly(|| self.error_reader.is_finished());
        let errors = self.errors.lock().unwrap_or_else(PoisonError::into_inner);
        let errors = String::from_utf8_lossy(&errors);
        let lines: Vec<_> = errors.trim_end().lines().collect();
        let lines = lines[lines.len().saturating_sub(SHOWN_ERROR_LINES)..].iter();
        let lines = lines.map(|line| format!("\n    {}", escape::line(line)));
        let errors = match lines.collect::<String>() {
            lines if lines.is_empty() => "its standard error is empty".to_owned(),
            lines => format!("its standard error ends:{lines}"),
        };
        GuessError::failed(format!("the bot {what}\n  it was sent: {}\n  {errors}", self.last_sent))
    }

    fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    fn kill(&mut self) {
        if !std::mem::replace(&mut self.killed, true) {
            // This fails only if nothing is left to kill.
            let _ = self.child.kill();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.input = None;
        wait_briefly(|| self.killed || self.status().is_some());
        self.kill();
    }
}

/// Starts the program in a process group or a job, so that all that it starts is killed with it.
fn spawn(words: &[String], variable: Option<(&str, PathBuf)>) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::with_new(&words[0], |command| {
        command
            .args(&words[1..])
            .envs(variable)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    // A bot that hangs must not outlive us even if we are killed outright.
    #[cfg(target_os = "linux")]
    command.wrap(process_wrap::std::PropagateThreadDeath::default());
    command.spawn()
}

/// Passes what a pipe yields to `take`, on a new thread, until either has had enough.
fn drain(
    pipe: Option<impl Read + Send + 'static>,
    mut take: impl FnMut(&[u8]) -> bool + Send + 'static,
) -> io::Result<JoinHandle<()>> {
    let mut pipe = pipe.expect("the pipe was asked for");
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; 4096];
        while pipe.read(&mut buffer).is_ok_and(|length| length > 0 && take(&buffer[..length])) {}
    })
}

fn wait_briefly(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() && started.elapsed() < GRACE {
        thread::sleep(Duration::from_millis(2));
    }
}
