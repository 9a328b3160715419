//! The run-time choice of vector instructions. Every path gives the same results.

use std::fmt;
use std::sync::LazyLock;

/// A set of instructions for the kernels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VectorPath {
    /// Portable code, for any processor.
    Scalar,
    /// AVX2 with BMI1, BMI2, LZCNT and POPCNT.
    Avx2,
    /// All of the AVX2 path, and AVX-512 F, BW, DQ and VL.
    Avx512,
    /// NEON, which every 64-bit Arm processor has. Only the guessing games use it.
    Neon,
    /// WebAssembly's vectors, in a build with the `simd128` target feature. Only the guessing games
    /// use them.
    Simd128,
}

/// [`VectorPath::VARIABLE`] asks for a path that is unknown or that this processor lacks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{}={asked} is not available on this processor; unset it or choose from: {available}",
    VectorPath::VARIABLE
)]
pub struct VectorPathError {
    asked: String,
    available: String,
}

impl VectorPath {
    /// The environment variable that forces a path: `scalar`, `avx2`, `avx512` or `neon`.
    pub const VARIABLE: &str = "BESTPLAY_SIMD";

    /// The paths that this processor can run, slowest first.
    pub fn available() -> Vec<Self> {
        let all = [Self::Scalar, Self::Neon, Self::Simd128, Self::Avx2, Self::Avx512];
        all.into_iter().filter(|path| path.is_available()).collect()
    }

    /// The path that [`VARIABLE`](Self::VARIABLE) forces, or else the fastest available.
    pub fn from_env() -> Result<Self, VectorPathError> {
        let available = Self::available();
        let asked = std::env::var_os(Self::VARIABLE).unwrap_or_default();
        let asked = asked.to_string_lossy().trim().to_lowercase();
        let wanted = |path: &&Self| asked.is_empty() || path.to_string() == asked;
        available.iter().rfind(wanted).copied().ok_or_else(|| {
            let names: Vec<_> = available.iter().map(Self::to_string).collect();
            VectorPathError { asked, available: names.join(", ") }
        })
    }

    /// The path in use: [`from_env`](Self::from_env), read once, or scalar if that fails.
    pub fn current() -> Self {
        static CURRENT: LazyLock<VectorPath> =
            LazyLock::new(|| VectorPath::from_env().unwrap_or(VectorPath::Scalar));
        *CURRENT
    }

    /// Whether this processor has every instruction of the path.
    pub fn is_available(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        macro_rules! has {
            ($($feature:tt),+) => { $(is_x86_feature_detected!($feature))&&+ };
        }
        #[cfg(not(target_arch = "x86_64"))]
        macro_rules! has {
            ($($feature:tt),+) => {
                false
            };
        }
        match self {
            Self::Scalar => true,
            Self::Avx2 => has!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt"),
            Self::Avx512 => {
                Self::Avx2.is_available() && has!("avx512f", "avx512bw", "avx512dq", "avx512vl")
            }
            Self::Neon => cfg!(all(target_arch = "aarch64", target_feature = "neon")),
            Self::Simd128 => cfg!(all(target_arch = "wasm32", target_feature = "simd128")),
        }
    }
}

impl fmt::Display for VectorPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Scalar => "scalar",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
            Self::Neon => "neon",
            Self::Simd128 => "simd128",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Otherwise a run that is meant to test one path would pass on the scalar one.
    #[test]
    fn the_path_that_the_environment_asks_for_is_in_use() {
        assert_eq!(VectorPath::from_env(), Ok(VectorPath::current()));
    }
}
