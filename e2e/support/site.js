// Where the tests find Parlour: the real program, or the built client on a plain file host.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, normalize } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const SITE = process.env.PARLOUR_SITE ?? fileURLToPath(new URL("../../target/site", import.meta.url));
export const PROGRAM = process.env.PARLOUR_BIN;

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** The program if `PARLOUR_BIN` names it, or else the output of `cargo client`. */
export function startSite() {
  return PROGRAM ? startProgram() : startFileHost();
}

/** `parlour serve` on a free port, with a data folder of its own. */
export async function startProgram(...flags) {
  const data = await mkdtemp(join(tmpdir(), "parlour-"));
  const program = spawn(PROGRAM, ["serve", "--port", "0", "--no-open", "--data", data, ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(program, "exit");
  const stop = async () => {
    program.kill();
    await exited;
    await rm(data, { recursive: true, force: true });
  };
  for await (const line of createInterface({ input: program.stdout })) {
    const [origin] = line.match(/http:\/\/[\d.]+:\d+/) ?? [];
    if (origin) {
      program.stdout.resume();
      return { url: `${origin}/`, data, stop };
    }
  }
  throw new Error("parlour serve printed no address");
}

/**
 * Serves `folder` under a sub-path. `rename(asked)` may serve another file, and `rewrite(name, bytes, asked)` may alter it.
 * `intercept(name, response)` may answer a request itself, and then returns something truthy.
 */
export async function startFileHost({
  folder = SITE,
  rewrite = (name, bytes) => bytes,
  rename = (name) => name,
  intercept,
} = {}) {
  const prefix = "/games/parlour/";
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (intercept?.(pathname.slice(prefix.length), response)) {
      return;
    }
    const asked = normalize(pathname.slice(prefix.length) || "index.html");
    const name = rename(asked);
    const bytes = pathname.startsWith(prefix) && (await readFile(join(folder, name)).catch(() => null));
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(bytes ? rewrite(name, bytes, asked) : undefined);
  });
  // A test that fails may never stop it, and the run must end all the same.
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const stop = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}${prefix}`, stop };
}
