//! Just enough HTTP for one kept-alive connection, so that the load takes little of the CPU.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use anyhow::ensure;
use parlour_game::Id;
use parlour_protocol::api::{Account, Share, Welcome};
use parlour_protocol::sync::{Cursor, SyncResponse};
use serde_json::json;

use super::process::Server;

pub const PASSWORD: &str = "a benchmark password";
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Connection {
    stream: BufReader<TcpStream>,
    cookie: String,
    /// Of the last request's body and its answer's together.
    pub bytes: usize,
}

impl Connection {
    pub fn open(server: &Server) -> anyhow::Result<Self> {
        let stream = TcpStream::connect(&server.address)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        Ok(Self { stream: BufReader::new(stream), cookie: String::new(), bytes: 0 })
    }

    /// Another connection with the same login.
    fn twin(&self, server: &Server) -> anyhow::Result<Self> {
        Ok(Self { cookie: self.cookie.clone(), ..Self::open(server)? })
    }

    fn head(&self, route: &str, length: usize, keep_alive: bool) -> String {
        let connection = if keep_alive { "keep-alive" } else { "close" };
        let headers = format!("Cookie: {}\r\nContent-Length: {length}", self.cookie);
        format!(
            "{route} HTTP/1.1\r\nHost: localhost\r\nConnection: {connection}\r\n{headers}\r\n\r\n"
        )
    }

    /// Begins a request on another connection, and sends none of its body and reads no answer.
    pub fn stall(&self, server: &Server, route: &str, length: usize) -> anyhow::Result<Self> {
        let mut twin = self.twin(server)?;
        twin.stream.get_mut().write_all(self.head(route, length, false).as_bytes())?;
        Ok(twin)
    }

    /// Reads a streamed answer to its end on another connection.
    pub fn download(&self, server: &Server, route: &str) -> anyhow::Result<()> {
        let mut answer = Vec::new();
        self.stall(server, route, 0)?.stream.read_to_end(&mut answer)?;
        let is_whole = answer.starts_with(b"HTTP/1.1 200") && answer.ends_with(b"\r\n0\r\n\r\n");
        ensure!(is_whole, "{route} failed or was cut short");
        Ok(())
    }

    pub fn send(&mut self, route: &str, body: &str) -> anyhow::Result<Vec<u8>> {
        let request = self.head(route, body.len(), true) + body;
        self.stream.get_mut().write_all(request.as_bytes())?;

        let (mut head, mut answer) = (String::new(), Vec::new());
        loop {
            let start = head.len();
            ensure!(self.stream.read_line(&mut head)? > 0, "the server hung up");
            let line = &head[start..];
            if let Some(length) = line.strip_prefix("content-length: ") {
                answer = vec![0; length.trim().parse()?];
            } else if let Some(cookie) = line
                .strip_prefix("set-cookie: ")
                .filter(|cookie| cookie.starts_with("parlour_session"))
            {
                self.cookie = cookie.split(';').take(1).collect();
            } else if line == "\r\n" {
                break;
            }
        }
        self.stream.read_exact(&mut answer)?;
        ensure!(head.starts_with("HTTP/1.1 20"), "{route}: {}", String::from_utf8_lossy(&answer));
        self.bytes = body.len() + answer.len();
        Ok(answer)
    }
}

/// A logged-in device.
pub struct Client {
    pub connection: Connection,
    pub account: Account,
    cursor: Option<Cursor>,
}

impl Client {
    pub fn register(server: &Server, name: &str) -> anyhow::Result<Self> {
        let (connection, answer) = enter(server, "POST /api/account", name)?;
        let Welcome { account, .. } = serde_json::from_slice(&answer)?;
        Ok(Self { connection, account, cursor: None })
    }

    pub fn log_in(server: &Server, name: &str) -> anyhow::Result<Self> {
        let (connection, answer) = enter(server, "POST /api/session", name)?;
        Ok(Self { connection, account: serde_json::from_slice(&answer)?, cursor: None })
    }

    /// `changes` is JSON. Fails unless all of it is stored.
    pub fn sync(&mut self, changes: &str) -> anyhow::Result<SyncResponse> {
        let (account, cursor) = (self.account.id, serde_json::to_string(&self.cursor)?);
        let body = format!(r#"{{"account":"{account}","cursor":{cursor},"changes":{changes}}}"#);
        let answer = self.connection.send("POST /api/sync", &body)?;
        let response: SyncResponse = serde_json::from_slice(&answer)?;
        ensure!(response.refused.is_empty(), "refused: {:?}", response.refused);
        self.cursor = Some(response.cursor);
        Ok(response)
    }

    pub fn reconnect(&mut self, server: &Server) -> anyhow::Result<()> {
        self.connection = self.connection.twin(server)?;
        Ok(())
    }

    /// Shares a list, and returns the route that fetches it.
    pub fn share(&mut self, list: Id) -> anyhow::Result<String> {
        let share = self.connection.send(&format!("PUT /api/lists/{list}/share"), "")?;
        Ok(format!("GET /api/shared/{}", serde_json::from_slice::<Share>(&share)?.code))
    }

    pub fn catch_up(&mut self) -> anyhow::Result<()> {
        while self.sync("{}")?.more {}
        Ok(())
    }
}

fn enter(server: &Server, route: &str, name: &str) -> anyhow::Result<(Connection, Vec<u8>)> {
    let mut connection = Connection::open(server)?;
    let answer =
        connection.send(route, &json!({"name": name, "password": PASSWORD}).to_string())?;
    Ok((connection, answer))
}
