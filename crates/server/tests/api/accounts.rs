use parlour_protocol::api::{ErrorCode, Welcome};
use parlour_server::Store;
use serde_json::json;

use crate::games::{PNG, belongings, picture_path, setting};
use crate::harness::{PASSWORD, Site};

#[test]
fn a_name_is_one_account_in_any_case_and_unicode_form() {
    let site = Site::start();
    let first = site.register("Zoë");
    let again =
        site.guest().post("/api/account", json!({"name": "ZOE\u{308}", "password": PASSWORD}));
    again.assert_fails(ErrorCode::NameTaken);
    assert_eq!(site.log_in(" zoe\u{308} ").account, first.account);
}

#[test]
fn a_bad_name_password_or_body_is_explained() {
    let site = Site::start();
    let register = |body| site.guest().post("/api/account", body);
    register(json!({"name": " ", "password": PASSWORD})).assert_fails(ErrorCode::BadName);
    let common = register(json!({"name": "Ann", "password": "Password1"}));
    assert!(common.assert_fails(ErrorCode::WeakPassword).contains("too common"));
    assert!(
        register(json!({"name": "Ann"})).assert_fails(ErrorCode::BadRequest).contains("password")
    );
    let odd = "<b>'); DROP TABLE accounts;--";
    assert_eq!(site.register(odd).session().account.unwrap().name, odd);
}

#[test]
fn a_wrong_name_and_a_wrong_password_get_the_same_answer() {
    let site = Site::start();
    site.register("Ann");
    let wrong = site.guest().try_login("Ann", "not the password");
    wrong.assert_fails(ErrorCode::WrongCredentials);
    for name in ["Nobody", ""] {
        assert_eq!(site.guest().try_login(name, PASSWORD).body, wrong.body);
    }
}

#[test]
fn logging_in_renews_the_session_and_logging_out_ends_one_or_all() {
    let site = Site::start();
    let before = site.register("Ann");
    let phone = site.keep_cookie(&before.try_login("Ann", PASSWORD));
    assert!(!before.is_logged_in());

    let (laptop, tablet) = (site.log_in("Ann"), site.log_in("Ann"));
    let reply = phone.call("DELETE", "/api/session");
    assert!(reply.header("set-cookie").contains("Max-Age=0") && reply.cookies()[0].ends_with('='));
    assert!(!phone.is_logged_in() && laptop.is_logged_in());
    laptop.call("DELETE", "/api/sessions").assert_done();
    assert!(!laptop.is_logged_in() && !tablet.is_logged_in());
}

#[test]
fn a_session_lives_while_it_is_used_and_ends_after_180_idle_days() {
    let site = Site::start();
    let ann = site.register("Ann");
    for (idle_days, is_alive) in [(179, true), (179, true), (181, false)] {
        site.pass_hours(idle_days * 24);
        assert_eq!(ann.is_logged_in(), is_alive);
    }
}

#[test]
fn changing_the_password_needs_the_old_one_and_logs_out_other_devices() {
    let site = Site::start();
    let (here, there) = (site.register("Ann"), site.log_in("Ann"));
    let change = |current| {
        here.send(
            "PUT",
            "/api/account/password",
            json!({"current": current, "new": "ein neues Wort"}),
        )
    };
    change("a guess at it").assert_fails(ErrorCode::WrongCredentials);
    assert!(site.keep_cookie(&change(PASSWORD)).is_logged_in());
    assert!(!there.is_logged_in());
    site.guest().try_login("Ann", PASSWORD).assert_fails(ErrorCode::WrongCredentials);
    assert_eq!(site.guest().try_login("Ann", "ein neues Wort").status, 200);
}

#[test]
fn a_recovery_code_works_once_and_even_after_too_many_wrong_passwords() {
    let site = Site::start();
    let (lost, first) = site.welcome("Ann");
    let recover = |code: &str| {
        let body = json!({"name": "ann", "recovery_code": code, "password": "ein neues Wort"});
        site.guest().post("/api/recovery", body)
    };
    (0..10).for_each(|_| drop(site.guest().try_login("Ann", "what was it")));
    recover("AAAA-AAAA-AAAA-AAAA-AAAA").assert_fails(ErrorCode::WrongCredentials);
    let second: Welcome = recover(&first.recovery_code.to_lowercase().replace('-', " ")).json();
    assert!(!lost.is_logged_in());
    recover(&first.recovery_code).assert_fails(ErrorCode::WrongCredentials);

    let ann = site.keep_cookie(&site.guest().try_login("Ann", "ein neues Wort"));
    let third: Welcome =
        ann.post("/api/account/recovery-code", json!({"password": "ein neues Wort"})).json();
    recover(&second.recovery_code).assert_fails(ErrorCode::WrongCredentials);
    assert_eq!(recover(&third.recovery_code).status, 200);
}

#[test]
fn deleting_an_account_leaves_no_row_of_it_and_frees_its_name() {
    let site = Site::start();
    let mut ann = site.register("Ann");
    ann.push(belongings());
    ann.send_bytes("PUT", picture_path(PNG), PNG).assert_done();
    let delete = |password| ann.send("DELETE", "/api/account", json!({"password": password}));
    delete("a guess at it").assert_fails(ErrorCode::WrongCredentials);
    delete(PASSWORD).assert_done();

    for table in
        ["sessions", "records", "settings", "pictures", "picture_contents", "lists", "words"]
    {
        let count = format!("SELECT count(*) FROM {table}");
        assert_eq!(site.database().query_row(&count, [], |row| row.get(0)), Ok(0), "{table}");
    }
    assert_ne!(site.register("Ann").account, ann.account);
}

#[cfg(unix)]
#[test]
fn when_a_removal_is_answered_the_files_hold_nothing_of_the_account() {
    let site = Site::start();
    let mut admin = site.admin("Ms Lee");
    let admins_own = setting("theme", "light", 1);
    admin.push(admins_own.clone());
    let holds = |text: &str| {
        let files = std::fs::read_dir(site.data.path()).unwrap();
        // In another process: closing a file would drop this one's locks on it.
        let mut cat = std::process::Command::new("cat");
        let bytes = cat.args(files.map(|file| file.unwrap().path())).output().unwrap().stdout;
        String::from_utf8_lossy(&bytes).to_lowercase().contains(text)
    };
    for route in ["own", "admin", "shell"] {
        let mut leaver = site.register("Wilhelmina");
        leaver.push(belongings());
        leaver.send_bytes("PUT", picture_path(PNG), PNG).assert_done();
        // As when SQLite moves a row: a copy stays behind in the free part of its page.
        let stray_copy = "PRAGMA secure_delete = OFF;
             INSERT INTO accounts (id, name, created_at) VALUES (x'00', 'Wilhelmina' || hex(zeroblob(500)), 0);
             DELETE FROM accounts WHERE id = x'00'";
        site.database().execute_batch(stray_copy).unwrap();
        let traces = ["wilhelmina", "rest of a picture", "holiday"];
        assert!(traces.into_iter().all(holds));
        let proof = json!({"password": PASSWORD});
        match route {
            "own" => leaver.send("DELETE", "/api/account", proof).assert_done(),
            "admin" => admin
                .send("DELETE", format!("/api/admin/accounts/{}", leaver.account), proof)
                .assert_done(),
            _ => Store::open(site.data.path()).unwrap().remove_user("Wilhelmina").unwrap(),
        }
        assert!(!traces.into_iter().any(holds), "{route}");
    }
    assert_eq!(site.log_in("Ms Lee").pull(), admins_own);
}

#[test]
fn a_removal_that_was_cut_short_is_finished_at_the_next_start() {
    let site = Site::start();
    site.register("Ann").push(belongings());
    site.database().execute("UPDATE accounts SET folded_name = NULL", []).unwrap();
    let site = Site::on(site.stop(), |_| {});
    assert_eq!(
        site.database().query_row("SELECT count(*) FROM records", [], |row| row.get(0)),
        Ok(0)
    );
}

#[test]
fn guesses_sent_all_at_once_are_throttled_too() {
    let site = Site::start();
    site.register("Ann");
    let guest = site.guest();
    let heard = std::thread::scope(|scope| {
        let guesses = [(); 25].map(|()| scope.spawn(|| guest.try_login("Ann", "a guess").status));
        guesses.map(|guess| guess.join().unwrap()).iter().filter(|&&status| status == 403).count()
    });
    assert!((10..=13).contains(&heard), "{heard}");
    let refusal = guest.try_login("Ann", PASSWORD);
    assert!(refusal.assert_fails(ErrorCode::Throttled).contains("try again in"));
    assert!((1..=60).contains(&refusal.header("retry-after").parse().unwrap()));
}
