// The service worker. It caches every page and asset of its release, and never an API response. It is a classic script,
// so it has no imports.
interface WorkerEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;

/** The directory of this release's assets, and the name of its cache. */
const release = new URL(".", location.href).href;
const pages = ["/", "/game", "/resume", "/recruit", "/about"];

// If a download fails, the installation fails, and the previous release stays whole until the next visit.
addEventListener("install", (event): void => event.waitUntil(cacheRelease().then(skipWaiting)));
addEventListener("activate", (event): void => event.waitUntil(deleteOtherReleases().then((): unknown => clients.claim())));
addEventListener("fetch", (event): void => {
  const { mode, method, url } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(fetchPage(event.request));
  else if (url.startsWith(release)) event.respondWith(fetchCachedAsset(event.request));
});

async function cacheRelease(): Promise<void> {
  const assets = (await (await fetch(`${release}assets.json`)).json()) as string[];
  const cache = await caches.open(release);
  // One request at a time leaves the connection free for the page.
  for (const url of [...pages, ...assets.map((name): string => release + name)]) await cache.add(url);
}

async function deleteOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) if (name !== release) await caches.delete(name);
}

/** Network first, because the page references the current release's assets. */
async function fetchPage(request: Request): Promise<Response> {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(request, { cacheName: release, ignoreSearch: true })) ?? Response.error();
  }
}

/** Cache first, because assets are immutable. */
async function fetchCachedAsset(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: release, ignoreVary: true })) ?? fetch(request);
}

export {};
