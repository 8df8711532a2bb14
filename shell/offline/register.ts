import { language, onLanguageChange } from "../words/language.ts";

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
  const { serviceWorker } = navigator;
  const store = (what: string): void => void serviceWorker.ready.then(({ active }) => active?.postMessage(what));
  const storeEverything = (): void => store("store-all");
  // Its file may have come before the worker did.
  const storeLanguage = (): void => store(`words-${language().tag}`);
  onLanguageChange(storeLanguage);
  storeLanguage();
  addEventListener("appinstalled", storeEverything);
  // At each start too, since iOS has no such event, and a download may have been cut short.
  if (matchMedia("(display-mode: standalone)").matches) storeEverything();
  await serviceWorker.register(needsEngine ? "sw.js" : "sw.js?lean");
}
