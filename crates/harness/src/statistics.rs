//! Means that were measured with noise: their intervals, and whether two of them differ.

use statrs::distribution::{ContinuousCDF, StudentsT};
use statrs::statistics::Statistics;

/// A mean and how uncertain it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    pub mean: f64,
    pub std_error: f64,
    /// The degrees of freedom of Student's t distribution, above 0.
    pub freedom: f64,
}

impl Estimate {
    /// From two or more independent values.
    pub fn of(values: &[f64]) -> Option<Self> {
        let size = values.len() as f64;
        let std_error = (values.variance() / size).sqrt();
        (size > 1.0).then(|| Self {
            mean: values.iter().sum::<f64>() / size,
            std_error,
            freedom: size - 1.0,
        })
    }

    /// From the guesses of sampled games. They are whole numbers, so a few games may all agree by
    /// chance, and then they say nothing of the spread.
    pub fn of_games(guesses: &[f64]) -> Option<Self> {
        const ENOUGH_TO_AGREE: usize = 30;
        Self::of(guesses).filter(|it| it.std_error > 0.0 || guesses.len() >= ENOUGH_TO_AGREE)
    }

    /// The interval that holds the true mean 95 times in 100.
    pub fn interval(self) -> [f64; 2] {
        let reach = self.std_error * self.distribution().inverse_cdf(0.975);
        [self.mean - reach, self.mean + reach]
    }

    /// A mean that is known exactly.
    pub fn exact(mean: f64) -> Self {
        Self { mean, std_error: 0.0, freedom: 1.0 }
    }

    /// This mean less an independent one, with Welch's degrees of freedom.
    pub fn minus(self, other: Self) -> Self {
        let variance = |it: Self| it.std_error.powi(2);
        let total = variance(self) + variance(other);
        let spread = |it: Self| (variance(it) / total).powi(2) / it.freedom;
        let freedom = if total > 0.0 { 1.0 / (spread(self) + spread(other)) } else { 1.0 };
        Self { mean: self.mean - other.mean, std_error: total.sqrt(), freedom }
    }

    /// The chance of measuring this much or more if the true mean were `truth`: a one-sided test.
    pub fn p_value_above(self, truth: f64) -> f64 {
        if self.std_error == 0.0 {
            return (self.mean <= truth).into();
        }
        self.distribution().sf((self.mean - truth) / self.std_error)
    }

    fn distribution(self) -> StudentsT {
        StudentsT::new(0.0, 1.0, self.freedom).expect("there is some freedom")
    }
}

#[cfg(test)]
mod tests {
    use super::Estimate;

    #[test]
    fn a_few_games_that_agree_give_no_interval() {
        assert!(Estimate::of_games(&[3.0; 3]).is_none());
        assert!(Estimate::of_games(&[3.0, 3.0, 4.0]).is_some());
        assert_eq!(Estimate::of_games(&[3.0; 30]).map(Estimate::interval), Some([3.0; 2]));
    }
}
