import { watchFiles } from "../page/parts/load.ts";

/**
 * Makes a top-level page installable and playable offline. Call it late: it stores the game's first files.
 * A page that gives no advice leaves out the engine.
 */
export function registerServiceWorker(needsEngine: boolean): void {
  if (window.top !== window || !location.protocol.startsWith("http")) return;

  // Linked from here, because a manifest in the markup is a CORS error on file://.
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }),
  );
  register(needsEngine).catch(() => {
    // Plain http, a private window, a sandbox or the host's policy: the game plays on, online only.
  });
}

async function register(needsEngine: boolean): Promise<void> {
  const registration = await navigator.serviceWorker.register(needsEngine ? "sw.js" : "sw.js?lean");
  // This page's release may belong to any of them, and its parts may have come before that worker did.
  const store = (what: string): void => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) worker?.postMessage(what);
  };
  const used: string[] = [];
  registration.addEventListener("updatefound", () => used.forEach(store));
  watchFiles((file) => {
    used.push(file);
    store(file);
  });
  addEventListener("appinstalled", () => store("all"));
  // At each start too, since iOS has no such event, and a download may have been cut short.
  if (matchMedia("(display-mode: standalone)").matches) store("all");
}
