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

    /// The interval that holds the true mean 95 times in 100.
    pub fn interval(self) -> [f64; 2] {
        let reach = self.std_error * self.distribution().inverse_cdf(0.975);
        [self.mean - reach, self.mean + reach]
    }

    fn distribution(self) -> StudentsT {
        StudentsT::new(0.0, 1.0, self.freedom).expect("there is some freedom")
    }
}
