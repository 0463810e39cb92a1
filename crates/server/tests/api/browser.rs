//! Cookies, other sites and proxies.

use parlour_protocol::api::ErrorCode;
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
    assert_eq!(pair.strip_prefix("parlour_session=").unwrap().len(), 64);
    assert_eq!(flags, "Max-Age=15552000; Path=/; HttpOnly; SameSite=Strict");
    assert!(site.guest().with("cookie", &format!("other=a=b; {pair}; last=1")).is_logged_in());
}

#[test]
fn the_cookie_is_secure_behind_https() {
    let site = behind_proxy("127.0.0.1");
    site.register("Ann");
    assert!(cookie_for(&site.guest().with("x-forwarded-proto", "https")).ends_with("; Secure"));

    let site = Site::configured(|config| config.public_url = "https://games.test/p/".parse().ok());
    site.register("Ann");
    assert_eq!(site.guest().session().public_url.unwrap(), "https://games.test/p");
    assert!(cookie_for(&site.guest().with("origin", "https://games.test")).ends_with("; Secure"));
    assert!(cookie_for(&site.guest().with("origin", &site.url)).ends_with("Strict"));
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
            .assert_fails(ErrorCode::Forbidden);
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
        site.register("Ann");
        let from = |hops: &str| site.guest().with("x-forwarded-for", hops);
        for made_up in 0..10 {
            from(&format!("203.0.113.{made_up}, 198.51.100.1")).try_login("Ann", "a guess");
        }
        from("198.51.100.1").try_login("Ann", PASSWORD).assert_fails(ErrorCode::Throttled);
        assert_eq!(from("198.51.100.2").try_login("Ann", PASSWORD).status, from_elsewhere);
    }
}
