//! Tests for a class.
