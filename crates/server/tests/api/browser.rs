//! Cookies, other sites and proxies.

use parlour_protocol::api::{ErrorCode, Reason};
use serde_json::json;

use crate::harness::{Device, PASSWORD, Site};

fn behind_proxy(proxy: &str) -> Site {
    Site::configured(|config| config.trusted_proxies = vec![proxy.parse().unwrap()])
}

fn cookie_for(device: &Device) -> String {
    device.try_login("Ann", PASSWORD).header("set-cookie").to_owned()
}

#[test]
fn the_cookie_is_long_http_only_same_site_and_works_on_plain_http() {
    let site = Site::start();
    site.register("Ann");
    let cookie = cookie_for(&site.guest().with("x-forwarded-proto", "https"));
    let (pair, flags) = cookie.split_once("; ").unwrap();
    let (name, token) = pair.split_once('=').unwrap();
    assert!(name.starts_with("parlour_session_") && token.len() == 64);
    assert_eq!(flags, "HttpOnly; SameSite=Strict; Path=/; Max-Age=15552000");
    assert!(site.guest().with("cookie", &format!("other=a=b; {pair}; last=1")).is_logged_in());
}

#[test]
fn the_cookie_is_secure_behind_https() {
    let site = behind_proxy("127.0.0.1");
    site.admin("Ann");
    assert!(cookie_for(&site.guest().with("x-forwarded-proto", "https")).contains("; Secure"));

    let site = Site::configured(|config| config.public_url = "https://games.test/p/".parse().ok());
    site.admin("Ann");
    assert_eq!(site.guest().session().public_url.unwrap(), "https://games.test/p");
    assert!(cookie_for(&site.guest().with("origin", "https://games.test")).contains("; Secure"));
    assert!(!cookie_for(&site.guest().with("origin", &site.url)).contains("Secure"));
}

#[test]
fn writes_from_other_sites_are_refused() {
    let site = Site::start();
    let ann = site.register("Ann");
    let write =
        |device: Device| device.send("PATCH", "/api/account", json!({"leaderboards": true}));
    for (name, value) in [
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
        ("origin", "https://other.test"),
        ("origin", "http://127.0.0.1"),
        ("origin", "null"),
    ] {
        write(ann.with(name, value).with("x-forwarded-host", "other.test"))
            .assert_breaks(Reason::OtherSite);
        site.guest()
            .with(name, value)
            .try_login("Ann", PASSWORD)
            .assert_fails(ErrorCode::Forbidden);
        assert_eq!(site.guest().with(name, value).get("/").status, 200);
    }
    assert!(!ann.session().account.unwrap().leaderboards);
    assert_eq!(write(ann.with("origin", &site.url)).status, 200);
    assert_eq!(write(ann.with("sec-fetch-site", "same-origin")).status, 200);
}

#[test]
fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
    for (proxy, from_elsewhere) in [("127.0.0.0/8", 200), ("192.0.2.1", 429)] {
        let site = behind_proxy(proxy);
        site.admin("Ann");
        let from = |hops: &str| site.guest().with("x-forwarded-for", hops);
        for made_up in 0..10 {
            from(&format!("203.0.113.{made_up}, 198.51.100.1")).try_login("Ann", "a guess");
        }
        from("198.51.100.1").try_login("Ann", PASSWORD).assert_fails(ErrorCode::Throttled);
        assert_eq!(from("198.51.100.2").try_login("Ann", PASSWORD).status, from_elsewhere);
    }
}

#[test]
fn a_renewed_cookie_stays_secure_though_nothing_in_that_request_shows_https() {
    let site = Site::start();
    site.register("Ann");
    let page =
        site.guest().with("origin", "https://games.test").with("sec-fetch-site", "same-origin");
    let ann = site.keep_cookie(&page.try_login("Ann", PASSWORD));
    site.pass_hours(48);
    assert!(ann.get("/api/session").header("set-cookie").contains("; Secure"));
}

#[test]
fn a_foreign_name_is_refused_with_the_cure() {
    let site = Site::start();
    let ask = |site: &Site, host: &str| site.guest().with("host", host).get("/api/session");
    for host in ["rebound.test:8080", "localhost.rebound.test", "127.0.0.1.rebound.test", "a.local"]
    {
        assert!(ask(&site, host).assert_breaks(Reason::UnknownHost).contains("--public-url"));
    }
    for host in ["localhost:8080", "127.0.0.1", "[::1]:80"] {
        assert_eq!(ask(&site, host).status, 200);
    }
    let public = Site::configured(|config| config.public_url = "https://games.test".parse().ok());
    assert_eq!(
        [ask(&public, "Games.test").status, ask(&public, "rebound.test").status],
        [200, 403]
    );

    let disguised = behind_proxy("127.0.0.1");
    let page = disguised.guest().with("host", "rebound.test").with("x-forwarded-host", "localhost");
    page.get("/").assert_breaks(Reason::UnknownHost);
}

#[test]
fn a_sub_path_works_whether_or_not_the_proxy_strips_it() {
    let site =
        Site::configured(|config| config.public_url = "https://games.test/games".parse().ok());
    for path in ["/api/session", "//api/session", "/games/api/session", "/games/"] {
        assert_eq!(site.guest().get(path).status, 200, "{path}");
    }
    assert_eq!(site.guest().get("/games?a=b").header("location"), "/games/?a=b");
    site.guest().get("/gamesapi/session").assert_fails(ErrorCode::NotFound);
}

#[test]
fn the_page_is_told_when_its_links_open_on_this_computer_only() {
    let site = Site::start();
    assert!(site.guest().session().loopback_only);
    assert!(!site.guest().with("referer", "https://games.test/").session().loopback_only);
    let public = Site::configured(|config| config.public_url = "https://games.test".parse().ok());
    assert!(!public.guest().session().loopback_only);
}
