// What the site is built for: any web server, or one portal. The shell tells them apart by the constant PORTAL.
import { renderMarkup } from "./markup.ts";

interface Portal {
  sdk: string;
  /** Otherwise the SDK holds up nothing. */
  sdkComesFirst?: true;
  /** Each cover picture's width and height. */
  covers: [number, number][];
  coversHaveTitle?: true;
}

export const portals: Record<Exclude<typeof PORTAL, "">, Portal> = {
  crazygames: {
    sdk: "https://sdk.crazygames.com/crazygames-sdk-v3.js",
    covers: [
      [1920, 1080],
      [800, 1200],
      [800, 800],
    ],
    coversHaveTitle: true,
  },
  poki: { sdk: "https://game-cdn.poki.com/scripts/v2/poki-sdk.js", covers: [[628, 628]] },
  playables: {
    sdk: "https://www.youtube.com/game_api/v1",
    sdkComesFirst: true,
    covers: [
      [1080, 1080],
      [540, 756],
      [1280, 720],
    ],
  },
};

export interface Target {
  /** Empty for the plain site. */
  portal: string;
  folder: string;
  /** The page's stylesheet, within shell/. */
  style: string;
  /** As `renderMarkup`, less what the target does without. */
  render: typeof renderMarkup;
  /** Gives the rendered index.html what the target needs. */
  adapt: (page: string) => string;
}

/** Removes each element whose opening tag matches, with its content. */
function without(html: string, attribute: RegExp): string {
  const opening = new RegExp(`<(\\w+)\\s[^>]*${attribute.source}[^>]*>`).exec(html);
  if (!opening) return html;
  const [, name = ""] = opening;
  const rest = html.slice(opening.index);
  let depth = 0;
  const isLast = ([, slash]: string[]): boolean => name === "input" || (depth += slash ? -1 : 1) === 0;
  const last = [...rest.matchAll(new RegExp(`<(/?)${name}\\b[^>]*>`, "g"))].find(isLast);
  if (!last) throw new Error(`${opening[0]} is never closed`);
  return without(html.slice(0, opening.index) + rest.slice(last.index + last[0].length), attribute);
}

export function targetFor(portal = ""): Target {
  if (!portal) return { portal, folder: "dist", style: "page/styles/main.css", render: renderMarkup, adapt: String };
  if (!Object.hasOwn(portals, portal)) throw new Error(`${portal} is none of ${Object.keys(portals).join(", ")}`);
  const { sdk, sdkComesFirst } = portals[portal as keyof typeof portals];
  const scripts = sdkComesFirst
    ? `<script src="${sdk}"></script>$&`
    : `$&<script id="sdk" src="${sdk}" async></script>`;
  return {
    portal,
    folder: `build/portals/${portal}`,
    style: "host/portals/portal.css",
    render: (path, more) => without(renderMarkup(path, more), /data-feature="(?:expand|share)"/),
    adapt: (page) =>
      page
        .replace(/<script src=.*?<\/script>/, scripts)
        .replace(/<link rel="[\w-]*icon".*?>/g, "")
        .replace('<p id="paused"', `${renderMarkup("shell/host/portals/loading.html")}$&`),
  };
}
