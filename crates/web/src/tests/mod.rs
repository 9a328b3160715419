//! The server as a client meets it, over a real socket and with no browser.

mod client;
mod codes;
mod games;
mod guards;
mod jobs;
mod manual;
