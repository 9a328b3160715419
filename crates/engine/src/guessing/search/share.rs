//! Progress through a tree of unknown size: each branch holds a share of the whole.

use crate::Control;

const WHOLE: u64 = 1 << 32;
/// Smaller shares are not handed down, so the deep search never touches the shared counter.
const SMALLEST: u64 = WHOLE >> 20;

/// Units of progress, counted as done when the value is dropped.
pub(super) struct Share<'a> {
    control: Option<&'a Control>,
    units: u64,
}

impl<'a> Share<'a> {
    pub fn whole(control: &'a Control) -> Self {
        control.begin(WHOLE);
        Self { control: Some(control), units: WHOLE }
    }

    pub fn none() -> Self {
        Self { control: None, units: 0 }
    }

    /// Takes `part / whole` of what is left.
    pub fn take(&mut self, part: u64, whole: u64) -> Self {
        if self.units < SMALLEST {
            return Self::none();
        }
        // Keeping one unit back means that only the root ever holds the whole.
        let units = (u128::from(self.units - 1) * u128::from(part) / u128::from(whole)) as u64;
        self.units -= units;
        Self { control: self.control, units }
    }

    /// The control that shows the best total, if this is the root's share.
    pub fn root_control(&self) -> Option<&'a Control> {
        self.control.filter(|_| self.units == WHOLE)
    }

    pub fn report_best(&self, total: u32) {
        self.root_control().inspect(|control| control.report_best(total.into()));
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        self.control.inspect(|control| control.advance(self.units));
    }
}
