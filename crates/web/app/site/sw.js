// Keeps one whole release in a cache. A new one installs beside it, and the next visit uses it.

const FILES = "{{files}}".split(" ");
const SCOPE = self.registration.scope;
// Several sites may share an origin, under different paths.
const PREFIX = `parlour ${SCOPE} `;
const RELEASE = "{{app}}";
const CACHE = PREFIX + RELEASE;

async function install() {
  const cache = await caches.open(CACHE);
  const page = await fetch(SCOPE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) {
    throw new Error("the host is between two releases");
  }
  await cache.addAll(FILES);
  await cache.put(SCOPE, page);
  await self.skipWaiting();
}

// An open page may still need the files of its own release, so they go when it is the only page.
async function dropOldReleases(clientId) {
  const pages = await self.clients.matchAll({ type: "window" });
  if (self.registration.installing || self.registration.waiting || pages.some(({ id }) => id !== clientId)) {
    return;
  }
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function cachedOrFetched(request, key, cacheName) {
  return (await caches.match(key, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.startsWith(SCOPE) ? request.url.slice(SCOPE.length).split(/[?#]/)[0] : null;
  if (request.method !== "GET" || path === null) {
    return;
  }
  if (path === "" || path === "index.html") {
    event.respondWith(cachedOrFetched(request, SCOPE, CACHE));
  } else if (path.startsWith("app-")) {
    event.respondWith(cachedOrFetched(request, SCOPE + path));
    if (path === `${RELEASE}/boot.js`) {
      event.waitUntil(dropOldReleases(event.clientId));
    }
  }
});
