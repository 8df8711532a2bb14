/** Makes a top-level page installable and playable offline. Call it late: it downloads every file of the game. */
export function registerServiceWorker(): void {
  if (window.top !== window || !location.protocol.startsWith("http")) return;

  // Linked from here, because a manifest in the markup is a CORS error on file://.
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }),
  );
  register().catch(() => {
    // Plain http, a private window, a sandbox or the host's policy: the game plays on, online only.
  });
}

async function register(): Promise<void> {
  await navigator.serviceWorker.register("sw.js");
}
