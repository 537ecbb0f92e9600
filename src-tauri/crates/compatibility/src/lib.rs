//! Has no code. `cargo xtask test compatibility` fills `tests` from git's history, and runs it.
//!
//! As a member of the workspace, it links the very libraries that the other tests have built.
