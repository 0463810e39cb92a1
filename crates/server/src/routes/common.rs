use axum::http::StatusCode;
use utoipa_axum::router::OpenApiRouter;

use crate::app::Shared;

pub type Routes = OpenApiRouter<Shared>;

/// The answer of a route that has nothing to say.
pub const DONE: StatusCode = StatusCode::NO_CONTENT;
