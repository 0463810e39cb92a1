use parlour_protocol::api::{
    AccountRow, ClassAccounts, ErrorCode, Invitation, NewPassword, Reason, Registration,
};
use serde_json::json;

use crate::harness::{PASSWORD, Site};

#[test]
fn thirty_pupils_behind_one_address_all_log_in_though_each_mistypes_first() {
    let site = Site::start();
    let names: String = (1..=30).map(|n| format!("Pupil {n}\n")).collect();
    let class: ClassAccounts =
        site.admin("Ms Lee").post("/api/admin/accounts", json!({"names": names})).json();
    assert_eq!(class.created.len(), 30);
    std::thread::scope(|scope| {
        for NewPassword { name, password } in &class.created {
            let pupil = site.guest();
            scope.spawn(move || {
                pupil.try_login(name, "a typo").assert_fails(ErrorCode::WrongCredentials);
                assert_eq!(pupil.try_login(name, password).status, 200);
            });
        }
    });
}

#[test]
fn a_pasted_class_list_is_read_as_people_write_it() {
    let site = Site::start();
    let names = "\u{FEFF}Name\r\n1. Ann Lee\r\n\r\n• Bob\tOkafor \r\nANN  LEE\r\n???\r\nms lee";
    let class: ClassAccounts =
        site.admin("Ms Lee").post("/api/admin/accounts", json!({"names": names})).json();
    assert!(class.created.iter().map(|new| &new.name).eq(["Ann Lee", "Bob Okafor"]));
    let skipped = class.skipped.iter().map(|skip| (skip.line, &*skip.reason));
    let taken = "That name is taken";
    assert!(skipped.eq([(5, taken), (6, "A name needs a letter or a digit"), (7, taken)]));
}

#[test]
fn an_admin_resets_promotes_and_removes_others_but_not_themselves() {
    let site = Site::start();
    let (admin, (ann, welcome)) = (site.admin("Ms Lee"), site.welcome("Ann"));
    let path = format!("/api/admin/accounts/{}", ann.account);
    let proof = json!({"admin": true, "password": PASSWORD});
    admin.send("PATCH", &path, &proof).assert_done();
    let rows: Vec<AccountRow> = ann.get("/api/admin/accounts").json();
    assert!(rows.iter().map(|row| (&*row.name, row.admin)).eq([("Ann", true), ("Ms Lee", true)]));
    ann.send("DELETE", &path, &proof).assert_breaks(Reason::OwnAccount);

    (0..10).for_each(|_| drop(site.guest().try_login("Ann", "what was it")));
    let new: NewPassword = admin.post(format!("{path}/password"), &proof).json();
    assert!(!ann.is_logged_in());
    assert_eq!(site.guest().try_login("Ann", &new.password).status, 200);
    let recovery =
        json!({"name": "Ann", "recovery_code": welcome.recovery_code, "password": PASSWORD});
    site.guest().post("/api/recovery", recovery).assert_fails(ErrorCode::WrongCredentials);

    admin.send("DELETE", &path, &proof).assert_done();
    admin.send("DELETE", &path, &proof).assert_fails(ErrorCode::NotFound);
}

#[test]
fn registration_is_open_by_invitation_or_closed() {
    let site = Site::configured(|config| config.registration = Some(Registration::Invitation));
    let admin = site.admin("Ms Lee");
    let invite = |uses| {
        admin.post("/api/admin/invitations", json!({"uses": uses})).json::<Invitation>().code
    };
    let register = |name: &str, code: &str| {
        site.guest()
            .post("/api/account", json!({"name": name, "password": PASSWORD, "invitation": code}))
    };
    let (code, revoked, spare) = (invite(2), invite(5), invite(5));
    admin.call("DELETE", format!("/api/admin/invitations/{revoked}")).assert_done();
    register("Ann", "").assert_fails(ErrorCode::BadInvitation);
    register("Ann", &revoked).assert_fails(ErrorCode::BadInvitation);
    assert_eq!(register("Ann", &code.to_lowercase()).status, 200);
    register("Ann", &code).assert_fails(ErrorCode::NameTaken);
    assert_eq!(register("Bob", &code).status, 200, "a failure does not use the code up");
    register("Cy", &code).assert_fails(ErrorCode::BadInvitation);
    let left: Vec<Invitation> = admin.get("/api/admin/invitations").json();
    assert_eq!(left, [Invitation { code: spare.clone(), uses_left: 5 }]);

    admin.send("PUT", "/api/admin/registration", json!({"registration": "closed"})).assert_done();
    assert_eq!(site.guest().session().registration, Registration::Closed);
    register("Cy", &spare).assert_fails(ErrorCode::Forbidden);
}

#[test]
fn an_open_admin_session_changes_no_account_without_the_password() {
    let site = Site::start();
    let (admin, ann) = (site.admin("Ms Lee"), site.register("Ann"));
    let path = format!("/api/admin/accounts/{}", ann.account);
    for (method, path) in
        [("POST", &format!("{path}/password")), ("PATCH", &path), ("DELETE", &path)]
    {
        admin.send(method, path, json!({"admin": true})).assert_breaks(Reason::PasswordNeeded);
        let guess = json!({"admin": true, "password": "a guess"});
        admin.send(method, path, guess).assert_breaks(Reason::NotYourPassword);
    }
    assert!(!ann.session().account.unwrap().admin);
}

#[test]
fn a_forgotten_admin_session_lets_nobody_in_until_the_password_is_given_again() {
    let site = Site::start();
    let admin = site.admin("Ms Lee");
    for (method, route) in [("POST", "accounts"), ("POST", "invitations"), ("PUT", "registration")]
    {
        let send = |password: Option<&str>| {
            let body =
                json!({"names": "Ann", "uses": 1, "registration": "open", "password": password});
            admin.send(method, format!("/api/admin/{route}"), body)
        };
        site.pass_hours(1);
        send(None).assert_breaks(Reason::PasswordNeeded);
        send(Some("a guess")).assert_breaks(Reason::NotYourPassword);
        assert!(send(Some(PASSWORD)).status < 300 && send(None).status < 300);
    }
}

#[test]
fn with_a_public_address_or_a_proxy_registration_is_by_invitation_until_the_host_opens_it() {
    let public = Site::configured(|config| config.public_url = "https://games.test".parse().ok());
    let proxied = Site::configured(|config| config.trusted_proxies.extend("192.0.2.1".parse()));
    let unaware = Site::start();
    assert_eq!(unaware.guest().session().registration, Registration::Open);
    let through_proxy = unaware.guest().with("x-forwarded-for", "203.0.113.9");
    let on_public_page = unaware.guest().with("referer", "https://games.test/");
    assert_eq!(on_public_page.session().registration, Registration::Invitation);

    for (site, stranger, for_everyone) in [
        (&public, public.guest(), Some(Registration::Invitation)),
        (&proxied, proxied.guest(), Some(Registration::Invitation)),
        (&unaware, through_proxy, None),
    ] {
        let register =
            || stranger.post("/api/account", json!({"name": "Ann", "password": PASSWORD}));
        register().assert_fails(ErrorCode::BadInvitation);
        let (admin, path) = (site.admin("Ms Lee"), "/api/admin/registration");
        assert_eq!(admin.get(path).json::<Option<Registration>>(), for_everyone);
        admin.send("PUT", path, json!({"registration": "open"})).assert_done();
        assert_eq!(register().status, 200);
    }
}
