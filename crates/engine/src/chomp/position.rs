//! The winning bites of any shape.

use super::ranking::Ranking;
use super::{Bite, ChompError, Shape, sieve};
use crate::Control;

/// Every bite after which the opponent loses, in order. With none, the player to move loses.
pub fn winning_bites(shape: &Shape, control: &Control) -> Result<Vec<Bite>, ChompError> {
    let mut bites = Vec::new();
    sieve::for_each_loss(&Ranking::new(shape.rows())?, control, |loss| {
        bites.extend(shape.bite_to(&Shape::from_sorted(loss.to_vec())));
    })?;
    bites.sort_unstable();
    Ok(bites)
}
