//! How much of its device the search may take. A phone has a battery, and ends apps that are large.

use parlour_search::Engine;

pub(crate) const IS_PHONE: bool = cfg!(any(target_os = "android", target_os = "ios"));

pub(crate) const SEARCH_MEMORY: usize = if IS_PHONE { 64 << 20 } else { Engine::DEFAULT_MEMORY };

/// Unless the player asks for more.
pub(crate) const MOST_THREADS: usize = if IS_PHONE { 2 } else { 8 };
