//! Short ways to wrap a path's intrinsics.
//!
//! A path's register type is private to `lanes`, and is named only where the processor is known to
//! have its instructions. That is the safety argument for each intrinsic. Loads and stores go
//! through slices cut to the register's size, and a register has the size and at least the
//! alignment of its words.

#![allow(unused_macros, reason = "a target may have no vector path")]

/// Defines methods whose bodies are intrinsics.
macro_rules! intrinsics {
    ($(fn $name:ident($($argument:tt)*) $(-> $result:ty)? $body:block)+) => {$(
        #[inline(always)]
        #[allow(unused_unsafe)]
        fn $name($($argument)*) $(-> $result)? {
            // SAFETY: see this file's comment.
            unsafe { $body }
        }
    )+};
}

/// Defines methods that give two registers to one intrinsic.
macro_rules! pairwise {
    ($($method:ident $intrinsic:ident),+) => {$(
        intrinsics! { fn $method(self, other: Self) -> Self { Self($intrinsic(self.0, other.0)) } }
    )+};
}

macro_rules! operators {
    ($lanes:ident: $and:ident, $or:ident, $xor:ident) => {
        operators!($lanes: BitAnd bitand $and, BitOr bitor $or, BitXor bitxor $xor);

        impl std::ops::Not for $lanes {
            type Output = Self;
            intrinsics! { fn not(self) -> Self { self ^ Self::splat(0xff) } }
        }
    };
    ($lanes:ident: $($operator:ident $method:ident $intrinsic:ident),+) => {$(
        impl std::ops::$operator for $lanes {
            type Output = Self;
            pairwise!($method $intrinsic);
        }
    )+};
}
