// Keeps one release for offline play: what every game needs at once, and the large files once they are used or the game
// is installed. Scripts and styles are named by their content, so whichever index.html a page starts from, it gets
// that release's files. There is no skipWaiting: an open game keeps the release it began with.
import type { Release } from "./release.ts";

// TypeScript's worker types cannot share a program with the DOM's.
interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends ExtendableEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  addEventListener(type: "install" | "activate" | "message", listener: (event: ExtendableEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
};
declare const RELEASE: Release;

const patienceMs = 2000;
const { scope } = self.registration;
// One origin may hold several copies of the game, and other applications.
const cachePrefix = `twenty48 ${scope} `;
const cacheName = cachePrefix + RELEASE.id;

const onDemand = ["coach", "weights-middle", "weights-late", "icon-512", "icon-maskable"];
if (location.search === "?lean") onDemand.push("engine", "weights-early");

/** What a file is, whichever release it belongs to. */
function stemOf(address: string): string {
  return address.replace(/.*\//, "").replace(/\..*/, "");
}

function checkedRequest(name: string): Request {
  return new Request(name, { integrity: RELEASE.files[name], cache: "no-cache" });
}

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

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
  // What played offline before an update still does after it.
  const stored = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  const kept = stored.flat().map(({ url }) => stemOf(url));
  const isWanted = (name: string): boolean => !onDemand.includes(stemOf(name)) || kept.includes(stemOf(name));
  const cache = await caches.open(cacheName);
  await cache.addAll(Object.keys(RELEASE.files).filter(isWanted).map(checkedRequest));
  await cache.put("index.html", page);
}

async function storeEverything(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const name of Object.keys(RELEASE.files)) {
    if (!(await cache.match(name, { ignoreVary: true }))) await cache.add(checkedRequest(name));
  }
}

async function activate(): Promise<void> {
  const outdated = (await ownCaches()).filter((name) => name !== cacheName);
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
  for (const name of (await ownCaches()).reverse()) {
    const cached = await caches.match(request, { cacheName: name, ignoreSearch: true, ignoreVary: true });
    if (cached) return cached;
  }
  return undefined;
}

// Broken storage must not stop a game that the network can deliver.
async function openFile(event: FetchEvent, name: string): Promise<Response> {
  const stored = await findStored(event.request).catch(() => undefined);
  if (stored || !Object.hasOwn(RELEASE.files, name)) return stored ?? fetch(event.request);
  const response = await fetch(checkedRequest(name));
  const copy = response.clone();
  event.waitUntil(caches.open(cacheName).then((cache) => cache.put(name, copy)));
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(storeEverything()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const isPage = address === scope || address === `${scope}index.html`;
  event.respondWith(isPage ? openPage(event.request) : openFile(event, address.slice(scope.length)));
});
