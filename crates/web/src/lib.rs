//! Internal to bestplay: the local server and its page.
