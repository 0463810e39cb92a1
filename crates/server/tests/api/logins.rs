//! Whose device it is, and who is kept out by whose guesses.

use parlour_protocol::api::{ClassAccounts, ErrorCode, NewPassword, Reason, Welcome};
use serde_json::{Value, json};

use crate::harness::{PASSWORD, Reply, Site};

fn outlasts_the_browser(reply: &Reply) -> bool {
    reply.header("set-cookie").contains("Max-Age")
}

#[test]
fn on_a_shared_device_a_login_ends_with_the_browser_and_within_the_day() {
    let site = Site::start();
    let home = site.register("Ann");
    let login = json!({"name": "Ann", "password": PASSWORD, "shared_device": true});
    let reply = site.guest().post("/api/session", login);
    assert!(!outlasts_the_browser(&reply));
    let school = site.keep_cookie(&reply);
    assert!(school.session().shared_device && !home.session().shared_device);
    site.pass_hours(11);
    assert!(school.is_logged_in());
    site.pass_hours(2);
    assert!(!school.is_logged_in() && home.is_logged_in());
}

#[test]
fn a_change_of_password_keeps_a_shared_device_shared() {
    let site = Site::start();
    let new = json!({"name": "Ann", "password": PASSWORD, "shared_device": true});
    let school = site.keep_cookie(&site.guest().post("/api/account", new));
    let change = json!({"current": PASSWORD, "new": "ein neues Wort"});
    let reply = school.send("PUT", "/api/account/password", change);
    assert!(!outlasts_the_browser(&reply) && site.keep_cookie(&reply).session().shared_device);
}

#[test]
fn a_pupils_device_is_taken_to_be_shared_unless_they_say_otherwise() {
    let site = Site::start();
    let class: ClassAccounts =
        site.admin("Ms Lee").post("/api/admin/accounts", json!({"names": "Ann"})).json();
    let NewPassword { name, password } = &class.created[0];
    for (answer, outlasts) in [(Value::Null, false), (json!(false), true)] {
        let login = json!({"name": name, "password": password, "shared_device": answer});
        assert_eq!(outlasts_the_browser(&site.guest().post("/api/session", login)), outlasts);
    }
}

#[test]
fn a_device_that_has_logged_in_is_not_locked_out_by_the_guesses_of_others() {
    let site = Site::start();
    let (anns, bobs) = (site.register("Ann"), site.register("Bob"));
    anns.call("DELETE", "/api/session").assert_done();
    (0..10).for_each(|_| drop(site.guest().try_login("Ann", "a guess")));

    let forged = site.guest().with("cookie", "parlour_device=made-up");
    for stranger in [site.guest(), bobs, forged] {
        stranger.try_login("Ann", PASSWORD).assert_fails(ErrorCode::Throttled);
    }
    let ann = site.keep_cookie(&anns.try_login("Ann", PASSWORD));
    assert_eq!(ann.post("/api/account/recovery-code", json!({"password": PASSWORD})).status, 200);
}

#[test]
fn a_change_of_password_or_logging_out_everywhere_replaces_the_recovery_code() {
    let site = Site::start();
    for (name, method, path) in
        [("Ann", "PUT", "/api/account/password"), ("Bob", "DELETE", "/api/sessions")]
    {
        let (device, old) = site.welcome(name);
        let body = json!({"password": PASSWORD, "current": PASSWORD, "new": "ein neues Wort"});
        let new: Welcome = device.send(method, path, body).json();
        site.recover(name, &old.recovery_code).assert_breaks(Reason::WrongRecoveryCode);
        assert_eq!(site.recover(name, &new.recovery_code).status, 200);
    }
}

#[test]
fn a_session_without_the_password_can_end_the_recovery_code_but_gets_no_other() {
    let site = Site::start();
    let (found_open, old) = site.welcome("Ann");
    let guess = found_open.send("DELETE", "/api/sessions", json!({"password": "a guess"}));
    guess.assert_breaks(Reason::NotYourPassword);
    found_open.call("DELETE", "/api/sessions").assert_done();
    site.recover("Ann", &old.recovery_code).assert_breaks(Reason::WrongRecoveryCode);
}

#[test]
fn two_servers_on_one_host_each_keep_their_own_login() {
    let (first, second) = (Site::start(), Site::start());
    let new = |site: &Site, name| {
        site.guest().post("/api/account", json!({"name": name, "password": PASSWORD}))
    };
    let [anns, bobs] = [new(&first, "Ann"), new(&second, "Bob")].map(|reply| reply.cookies());
    let name = |cookie: &String| cookie.split('=').next().unwrap().to_owned();
    assert!(anns.iter().map(name).all(|ann| bobs.iter().map(name).all(|bob| ann != bob)));

    let jar = [anns, bobs].concat().join("; ");
    let player = |site: &Site| site.guest().with("cookie", &jar).session().account.unwrap().name;
    assert_eq!([player(&first), player(&second)], ["Ann", "Bob"]);
}
