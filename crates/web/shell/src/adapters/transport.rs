use futures::future::LocalBoxFuture;
use gloo_net::http::Request as Builder;
use js_sys::Uint8Array;
use parlour_client::ports::{Request, Response, Transport, Value};
use parlour_protocol::api::routes::Method;
use web_sys::AbortSignal;

pub struct Fetch;

impl Transport for Fetch {
    fn send(&self, request: Request) -> LocalBoxFuture<'_, Option<Response>> {
        // A browser tells a page nothing of why a request failed.
        Box::pin(async { fetch(request).await.ok() })
    }
}

async fn fetch(request: Request) -> Result<Response, gloo_net::Error> {
    let builder = match request.method {
        Method::Get => Builder::get,
        Method::Post => Builder::post,
        Method::Put => Builder::put,
        Method::Patch => Builder::patch,
        Method::Delete => Builder::delete,
    };
    let timeout = AbortSignal::timeout_with_u32(request.timeout_ms);
    let builder = builder(&request.path).abort_signal(Some(&timeout));
    let sent = match request.body {
        None => builder.build(),
        Some(Value::Text(json)) => builder.header("Content-Type", "application/json").body(json),
        Some(Value::Bytes(bytes)) => builder.body(Uint8Array::from(&bytes[..])),
    };
    let response = sent?.send().await?;
    Ok(Response { status: response.status(), body: response.binary().await? })
}
