/** Set by the build. False removes the use of `navigator.languages`, which some portals forbid. */
declare const ASKS_BROWSER_LANGUAGE: boolean;

export function browserLanguages(): readonly string[] {
  return ASKS_BROWSER_LANGUAGE ? navigator.languages : [];
}
