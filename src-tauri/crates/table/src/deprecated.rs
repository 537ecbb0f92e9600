//! Names from earlier releases.

// An alias would not let a program import these two enums' variants.
#[doc(hidden)]
pub use crate::command::{HostingCommand as PartyCommand, ProposalKind as Wish};

#[deprecated = "use `Runtime`"]
pub type Room = crate::runtime::Runtime;

#[deprecated = "use `GuestAccess`"]
pub type Door = crate::runtime::GuestAccess;

#[deprecated = "use `Hosting`"]
pub type Party = crate::snapshot::Hosting;
