//! Every route. A handler's comment and attribute become its part of the OpenAPI document.

mod account;
mod admin;
mod leaderboards;
mod lists;
mod openapi;
mod pictures;
mod session;
mod sync;
mod transfer;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::Response;
use axum::routing::get;
use parlour_protocol::api::ErrorCode;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::Shared;
use crate::error::{Error, Result};
use crate::http::{headers, visitor};

/// The answer of a route that has nothing to say.
const DONE: StatusCode = StatusCode::NO_CONTENT;

type Routes = OpenApiRouter<Shared>;

pub fn router(app: Shared) -> Router {
    let (router, api) = Routes::new()
        .routes(routes!(health))
        .merge(session::routes())
        .merge(account::routes())
        .merge(admin::routes())
        .merge(sync::routes())
        .merge(pictures::routes())
        .merge(lists::routes())
        .merge(leaderboards::routes())
        .merge(transfer::routes())
        .split_for_parts();
    router
        .route("/api/openapi.json", get(openapi::document(api)))
        .method_not_allowed_fallback(wrong_method)
        .fallback(client)
        .layer(from_fn_with_state(app.clone(), visitor::refuse_cross_site_writes))
        .layer(map_response(headers::add_defaults))
        .with_state(app)
}

/// Say that the server is ready.
#[utoipa::path(get, path = "/healthz", security(()), responses((status = OK, body = String)))]
async fn health() -> &'static str {
    "ok\n"
}

async fn client(
    State(app): State<Shared>,
    method: Method,
    uri: Uri,
    request: HeaderMap,
) -> Result<Response> {
    app.assets.respond(&method, uri.path(), &request).ok_or_else(|| Error::no_such("page"))
}

async fn wrong_method(method: Method) -> (StatusCode, Error) {
    let error = Error::new(ErrorCode::BadRequest, format!("This route does not take {method}"));
    (StatusCode::METHOD_NOT_ALLOWED, error)
}
