use crate::harness::{PAGE, Site};

#[test]
fn the_page_is_checked_on_every_visit() {
    let site = Site::start();
    let page = site.guest().get("/");
    assert_eq!(page.body, PAGE);
    assert_eq!(page.header("content-type"), "text/html; charset=utf-8");
    assert_eq!(page.header("cache-control"), "no-cache");

    assert_eq!(site.guest().with("if-none-match", page.header("etag")).get("/").status, 304);
    assert_eq!(site.guest().with("if-none-match", "W/\"older\"").get("/").status, 200);
}

#[test]
fn hashed_files_are_cached_for_good_in_the_best_coding_that_the_browser_takes() {
    let site = Site::start();
    for (accepted, coding, body) in [
        ("gzip, deflate, br, zstd", "br", "brotli"),
        ("gzip, deflate", "gzip", "gzip"),
        ("br;q=0, GZIP;q=0.5", "gzip", "gzip"),
        ("identity", "", "plain"),
    ] {
        let file = site.guest().with("accept-encoding", accepted).get("/app-1f/web.wasm");
        assert_eq!((file.header("content-encoding"), &*file.body), (coding, body.as_bytes()));
        assert_eq!(file.header("content-type"), "application/wasm");
        assert_eq!(file.header("vary"), "accept-encoding");
        assert!(file.header("cache-control").contains("immutable"));
    }
}

#[test]
fn a_file_of_another_release_is_missing_and_that_is_not_cached() {
    let reply = Site::start().guest().get("/app-00/web.wasm");
    assert_eq!((reply.status, reply.header("cache-control")), (404, "no-store"));
}

#[test]
fn every_response_has_a_strict_content_security_policy() {
    let site = Site::start();
    for path in ["/", "/healthz", "/missing", "/api/session"] {
        let reply = site.guest().get(path);
        let policy = reply.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'"), "{path}");
        assert!(!policy.contains("'unsafe-"), "{path}");
        assert!(
            policy.contains("'sha256-5KYv+PUboo5h+0+YAtGRPbwv5d/QxzHslP4YGnUaxRw='"),
            "{policy}"
        );
        assert_eq!(reply.header("x-content-type-options"), "nosniff");
    }
}
