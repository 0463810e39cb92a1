use parlour_server::{Config, Server};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use ureq::http::{HeaderMap, Request};

const CLIENT: &[(&str, &[u8])] = &[
    ("index.html", b"<!doctype html>"),
    ("app-1f/web.wasm", b"plain"),
    ("app-1f/web.wasm.br", b"brotli"),
    ("app-1f/web.wasm.gz", b"gzip"),
];

pub struct Site {
    url: String,
    _runtime: Runtime,
    _data: TempDir,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Site {
    pub fn start() -> Self {
        let data = TempDir::new().unwrap();
        let config =
            Config { host: "127.0.0.1".into(), port: 0, data: data.path().into(), client: CLIENT };
        let runtime = Runtime::new().unwrap();
        let server = runtime.block_on(Server::bind(config)).unwrap();
        let url = server.local_url();
        runtime.spawn(server.run(std::future::pending()));
        Self { url, _runtime: runtime, _data: data }
    }

    pub fn guest(&self) -> Guest {
        Guest { url: self.url.clone(), headers: Vec::new() }
    }
}

pub struct Guest {
    url: String,
    headers: Vec<(String, String)>,
}

impl Guest {
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.into(), value.into()));
        self
    }

    pub fn get(&self, path: &str) -> Reply {
        let mut request = Request::get(format!("{}{path}", self.url));
        for (name, value) in &self.headers {
            request = request.header(name, value);
        }
        let agent = ureq::config::Config::builder().http_status_as_error(false).proxy(None).build();
        let (head, mut body) =
            agent.new_agent().run(request.body(()).unwrap()).unwrap().into_parts();
        Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            body: body.read_to_vec().unwrap(),
        }
    }
}

impl Reply {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}
