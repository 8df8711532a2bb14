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
  addEventListener(type: "install" | "activate", listener: (event: ExtendableEvent) => void): void;
  addEventListener(type: "message", listener: (event: ExtendableEvent & { data: unknown }) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
};
declare const RELEASE: Release;

const patienceMs = 2000;
const updatePatienceMs = 5000;
const { scope } = self.registration;
// One origin may hold several copies of the game, and other applications.
const cachePrefix = `twenty48 ${scope} `;
const cacheName = cachePrefix + RELEASE.id;

const onDemand = ["coach", "practice", "weights-later", "weights-last", "icon-512", "icon-maskable"];
onDemand.push("level-beginner", "level-strong");
if (location.search === "?lean") onDemand.push("engine", "weights-early");

/** What a file is, whichever release it belongs to. */
function stemOf(address: string): string {
  return address.replace(/.*\//, "").replace(/\..*/, "");
}

/** A player needs one language, so not even an installed game keeps them all. */
function isLanguage(name: string): boolean {
  return name.startsWith("words-");
}

/** The browser's cache may hold a damaged copy, which the server would call current. */
async function downloadChecked(name: string, address = name): Promise<Response> {
  const integrity = RELEASE.files[name];
  return download(address, { integrity }).catch(() => download(address, { integrity, cache: "reload" }));
}

async function store(names: string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  const add = async (name: string): Promise<void> => {
    if (!(await cache.match(name, { ignoreVary: true }))) await cache.put(name, await downloadChecked(name));
  };
  await Promise.all(names.map(add));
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
  const isWanted = (name: string): boolean =>
    !(onDemand.includes(stemOf(name)) || isLanguage(name)) || kept.includes(stemOf(name));
  const names = Object.keys(RELEASE.files);
  const later = names.filter((name) => !isWanted(name));
  await Promise.all(later.map((name) => download(name, { method: "HEAD", cache: "no-store" })));
  await store(names.filter(isWanted));
  // Last, so that a cache with a page is a whole release.
  await (await caches.open(cacheName)).put("index.html", page);
}

/** `what` is "all", or the name of a file, which may be another release's. */
function storeAsked(what: unknown): Promise<void> {
  const isWanted = (name: string): boolean => (what === "all" ? !isLanguage(name) : name === what);
  return store(Object.keys(RELEASE.files).filter(isWanted));
}

async function activate(): Promise<void> {
  const outdated = (await ownCaches()).filter((name) => name !== cacheName);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.clients.claim();
}

function within<T>(milliseconds: number, work: Promise<T>): Promise<T | undefined> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, milliseconds));
  return Promise.race([work.catch(() => undefined), late]);
}

/** The scripts and styles that a page names, which tell its release. */
function filesOf(html = ""): string | undefined {
  return html.match(/\.[0-9a-f]{10}\.(js|css)\b/g)?.join();
}

async function isStored(files: string): Promise<boolean> {
  const pages = (await ownCaches()).map(async (name) =>
    filesOf(await (await caches.match("index.html", { cacheName: name }))?.text()),
  );
  return (await Promise.all(pages)).includes(files);
}

/** Only a release's own worker knows all its files, so a new one is whole once that worker has installed. */
async function isWhole(files: string): Promise<boolean> {
  if (await isStored(files)) return true;
  await self.registration.update();
  const { installing } = self.registration;
  if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  return isStored(files);
}

async function isUsable(response: Response): Promise<boolean> {
  // An upload may begin by deleting the old files, and a page may be caught half written.
  if (response.status === 404 || response.status >= 500) return false;
  const html = await response.clone().text();
  const files = filesOf(html);
  // A redirect, a request to sign in, or whatever has taken the game's place.
  if (!files) return !response.ok || (html !== "" && !html.includes("data-engine"));
  return html.includes("</html>") && isWhole(files);
}

// The network comes first, so that an update shows at the next visit.
async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const response = await within(patienceMs, fresh);
  if (response && (await within(updatePatienceMs, isUsable(response)))) return response;
  return (await findStored("index.html").catch(() => undefined)) ?? fresh;
}

// The newest release comes first, which may be that of a worker that is waiting.
async function findStored(request: Request | string): Promise<Response | undefined> {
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
  const response = await downloadChecked(name, event.request.url);
  const copy = response.clone();
  event.waitUntil(caches.open(cacheName).then((cache) => cache.put(name, copy)));
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(storeAsked(event.data)));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const isPage = address === scope || address === `${scope}index.html`;
  event.respondWith(isPage ? openPage(event.request) : openFile(event, address.slice(scope.length)));
});
