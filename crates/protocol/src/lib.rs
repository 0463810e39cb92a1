//! What crosses a boundary: API bodies, worker messages and the export file.

pub mod api;
pub mod export;
pub mod games;
pub mod import;
pub mod limits;
pub mod link;
pub mod sync;
pub mod worker;
