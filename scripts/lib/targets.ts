// What the site is built for: any web server, or one portal. The shell tells them apart by the constant PORTAL.
import type { CheerioAPI } from "cheerio/slim";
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
  adapt: (page: CheerioAPI) => void;
}

export function targetFor(portal = ""): Target {
  if (!portal)
    return { portal, folder: "dist", style: "page/styles/main.css", render: renderMarkup, adapt: () => undefined };
  if (!Object.hasOwn(portals, portal)) throw new Error(`${portal} is none of ${Object.keys(portals).join(", ")}`);
  const { sdk, sdkComesFirst } = portals[portal as keyof typeof portals];
  return {
    portal,
    folder: `build/portals/${portal}`,
    style: "host/portals/portal.css",
    render(...paths) {
      const markup = renderMarkup(...paths);
      markup("[data-feature=expand], [data-feature=share], [data-feature=backup], [data-feature=workshop]").remove();
      return markup;
    },
    adapt(page) {
      const shell = page("script[data-file=shell]");
      if (sdkComesFirst) shell.before(`<script src="${sdk}"></script>`);
      else shell.after(`<script id="sdk" src="${sdk}" async></script>`);
      page("link[rel$=icon]").remove();
      page("#paused").before(renderMarkup("shell/host/portals/loading.html").html());
    },
  };
}
