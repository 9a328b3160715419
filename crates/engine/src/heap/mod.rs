//! Stone-heap games.
