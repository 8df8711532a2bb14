// Keeps one whole release for offline play. Scripts and styles are named by their content, so whichever index.html a
// page starts from, it gets that release's files. There is no skipWaiting: an open game keeps the release it began with.
import type { Release } from "./release.ts";

// TypeScript's worker types cannot share a program with the DOM's.
interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  addEventListener(type: "install" | "activate", listener: (event: ExtendableEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
};
declare const RELEASE: Release;

const patienceMs = 2000;
const { scope } = self.registration;
// One origin may hold several copies of the game, and other applications.
const cachePrefix = `twenty48 ${scope} `;
const cacheName = cachePrefix + RELEASE.id;

async function download(name: string, init: RequestInit): Promise<Response> {
  const response = await fetch(name, init);
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  return response;
}

// Some hosts add their own markup to a page, so it is known by the files that it names, not by its hash.
async function downloadPage(): Promise<Response> {
  const response = await download("index.html", { cache: "no-cache" });
  const html = await response.clone().text();
  if (!RELEASE.linked.every((name) => html.includes(name))) throw new Error("index.html is of another release");
  // A copy forgets any redirect, for which a navigation would refuse it.
  return new Response(response.body, { headers: response.headers });
}

// Fails on a half-uploaded site, which leaves the earlier release in use. The browser tries again at the next visit.
async function install(): Promise<void> {
  const page = await downloadPage();
  const cache = await caches.open(cacheName);
  await cache.addAll(
    Object.entries(RELEASE.files).map(([name, integrity]) => new Request(name, { integrity, cache: "no-cache" })),
  );
  await cache.put("index.html", page);
}

async function activate(): Promise<void> {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.clients.claim();
}

// The network comes first, so that an update shows at the next visit.
async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const slow = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMs));
  const response = await Promise.race([fresh.catch(() => undefined), slow]);
  if (response && response.status < 500) return response;
  return (await caches.match("index.html", { cacheName }).catch(() => undefined)) ?? fresh;
}

// A page that is newer than this worker finds its files in the cache of the worker that is waiting.
async function findStored(request: Request): Promise<Response | undefined> {
  for (const name of (await caches.keys()).filter((key) => key.startsWith(cachePrefix)).reverse()) {
    const cached = await caches.match(request, { cacheName: name, ignoreSearch: true, ignoreVary: true });
    if (cached) return cached;
  }
  return undefined;
}

// Broken storage must not stop a game that the network can deliver.
async function openFile(request: Request): Promise<Response> {
  return (await findStored(request).catch(() => undefined)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const isPage = address === scope || address === `${scope}index.html`;
  event.respondWith(isPage ? openPage(event.request) : openFile(event.request));
});
