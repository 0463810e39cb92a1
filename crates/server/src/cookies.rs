//! The session cookie and the device cookie.
//!
//! A browser shares its cookies among all the ports and paths of a host. So each server ends the
//! names of its own with a tag, and looks among all that it is sent for a token that it issued.

use std::convert::Infallible;
use std::path::Path;

use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::{IntoResponseParts, ResponseParts};
use cookie::time::Duration;
use cookie::{Cookie, CookieBuilder, SameSite};
use parlour_game::Id;

use crate::accounts::sessions::{LIFETIME_MS, Terms};
use crate::secret::Token;

pub const SESSION: &str = "parlour_session";
const DEVICE: &str = "parlour_device";

/// The longest that browsers keep a cookie.
const DEVICE_LIFETIME: Duration = Duration::days(400);
/// Each token costs a query.
const MOST_TOKENS: usize = 16;

/// Tells this server's cookies from those of any other on the host.
#[derive(Clone)]
pub struct CookieTag(String);

/// The tokens that a browser sent, this server's first.
#[derive(Clone)]
pub struct Tokens {
    pub sessions: Vec<Token>,
    pub devices: Vec<Token>,
}

/// Cookies to set with a response.
#[derive(Default)]
pub struct SetCookies(Vec<Cookie<'static>>);

impl CookieTag {
    /// The folder counts too, since a second server may run on a copy of the database.
    pub fn new(server: Option<Id>, data: &Path) -> Self {
        let folder = std::path::absolute(data).unwrap_or_else(|_| data.into());
        let identity = [&server.map_or([0; 16], |id| id.0), folder.as_os_str().as_encoded_bytes()];
        Self(format!("{:.8}", Id::of_content(&identity.concat()).to_string()))
    }

    pub fn name(&self, prefix: &str) -> String {
        format!("{prefix}_{}", self.0)
    }

    pub fn read(&self, headers: &HeaderMap) -> Tokens {
        // Another program on this host may have set a cookie that is not text, or is malformed.
        let lines = headers.get_all(header::COOKIE).iter();
        let lines = lines.map(|line| String::from_utf8_lossy(line.as_bytes()));
        let mut cookies: Vec<Cookie> = lines.flat_map(Cookie::split_parse).flatten().collect();
        cookies.sort_by_key(|cookie| !cookie.name().ends_with(&self.0));
        let tokens = |prefix| {
            let named = cookies.iter().filter(|cookie| cookie.name().starts_with(prefix));
            named.take(MOST_TOKENS).map(|cookie| Token::from(cookie.value())).collect()
        };
        Tokens { sessions: tokens(SESSION), devices: tokens(DEVICE) }
    }

    pub fn log_in(&self, session: &Token, device: &Token, terms: Terms) -> SetCookies {
        let mut session = self.cookie(SESSION, session.as_str(), terms.is_https).build();
        // With no age, a cookie ends with the browser.
        session
            .set_max_age((!terms.is_shared_device).then_some(Duration::milliseconds(LIFETIME_MS)));
        let device = self.cookie(DEVICE, device.as_str(), terms.is_https).max_age(DEVICE_LIFETIME);
        SetCookies(vec![session, device.build()])
    }

    pub fn log_out(&self, is_https: bool) -> SetCookies {
        SetCookies(vec![self.cookie(SESSION, "", is_https).max_age(Duration::ZERO).build()])
    }

    fn cookie(&self, prefix: &str, value: &str, is_https: bool) -> CookieBuilder<'static> {
        let cookie = Cookie::build((self.name(prefix), value.to_owned()));
        cookie.path("/").http_only(true).same_site(SameSite::Strict).secure(is_https)
    }
}

impl IntoResponseParts for SetCookies {
    type Error = Infallible;

    fn into_response_parts(self, mut parts: ResponseParts) -> Result<ResponseParts, Infallible> {
        for cookie in self.0 {
            let line = HeaderValue::try_from(cookie.to_string()).expect("a token is hex digits");
            parts.headers_mut().append(header::SET_COOKIE, line);
        }
        Ok(parts)
    }
}
