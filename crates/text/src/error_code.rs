//! The kinds of error that users and their scripts tell apart.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The kinds of error, in every front end. Their names are a contract.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    /// An argument or a key of the request is missing, unknown or malformed.
    Usage,
    /// A file, a rule, a move or a position is malformed.
    BadInput,
    /// The answers of a guessing game fit no secret.
    Contradiction,
    /// An answer is not the one that the player's own secret gives.
    Miscounted,
    /// No strategy meets the restrictions.
    NoStrategy,
    /// A sentence of an exam statement was not understood.
    NotUnderstood,
    /// A payoff tree has imperfect information.
    ImperfectInformation,
    /// The work is past a stated limit.
    TooLarge,
    /// The work does not fit in the memory budget.
    OverBudget,
    /// A strategy or a bot failed.
    StrategyFailed,
    /// The work was interrupted or cancelled.
    Interrupted,
    /// A file, a folder or a port could not be used.
    Io,
    /// The request came to the server from another site or by another name.
    Forbidden,
    /// There is no such page, route or job.
    NotFound,
    /// The server is working on too much.
    Busy,
    /// A fault of bestplay's own.
    Internal,
}
