/** What the service worker knows about the build that it belongs to. */
export interface Release {
  /** Changes when any file does. */
  id: string;
  /** Every file but index.html, with its subresource integrity hash. */
  files: Record<string, string>;
  /** The files that index.html names. */
  linked: string[];
}
