// The service worker, which keeps the game for when there is no network.
// A new version is fetched behind the running one, which needs no file once it has started, and is
// played from the next visit.

/** web/build puts the page's checksum here, so that a new page is a new worker. */
const VERSION = "@VERSION@";
const FILES = ["./", "manifest.webmanifest", "icon-192.png", "icon-512.png"];

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = service.registration;
// Another copy may be hosted in another folder of the same site.
const prefix = `knock-on ${scope} `;

async function keep() {
  const cache = await caches.open(prefix + VERSION);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await service.skipWaiting();
}

async function forgetOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + VERSION);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(`${scope}index.html`, scope);
  return (await caches.match(url, { cacheName: prefix + VERSION })) ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(keep()));
service.addEventListener("activate", (event) => event.waitUntil(forgetOlder()));
service.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
