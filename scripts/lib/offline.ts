// Adds what makes a built site installable and playable offline.
import { buildSync } from "esbuild";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { iconPng, iconSvg, tileColour } from "./icon.ts";
import type { Release } from "../../shell/offline/release.ts";

const pngIcons = [
  { src: "icon-192.png", size: 192, purpose: "any" },
  { src: "icon-512.png", size: 512, purpose: "any" },
  { src: "icon-maskable.png", size: 512, purpose: "maskable" },
];

const manifest = {
  name: "twenty48",
  short_name: "twenty48",
  description: "Slide the tiles and make 2048, with hints and a coach.",
  start_url: "index.html",
  scope: "./",
  display: "standalone",
  background_color: tileColour,
  theme_color: "#f1f2f9",
  categories: ["games"],
  icons: pngIcons.map(({ src, size, purpose }) => ({ src, sizes: `${size}x${size}`, type: "image/png", purpose })),
};

function describeRelease(folder: string): Release {
  const page = readFileSync(join(folder, "index.html"), "utf8");
  const names = readdirSync(folder)
    .filter((name) => !["index.html", "sw.js", "release.js"].includes(name))
    .sort();
  const integrityOf = (name: string): string =>
    `sha256-${createHash("sha256")
      .update(readFileSync(join(folder, name)))
      .digest("base64")}`;
  const files = Object.fromEntries(names.map((name) => [name, integrityOf(name)]));
  const id = createHash("sha256").update(page).update(JSON.stringify(files)).digest("hex").slice(0, 16);
  return { id, files, linked: names.filter((name) => page.includes(name)) };
}

/** Call it last: sw.js lists the files that are in the folder now. */
export function addOfflineFiles(distFolder: string): void {
  writeFileSync(join(distFolder, "manifest.webmanifest"), JSON.stringify(manifest));
  writeFileSync(join(distFolder, "icon.svg"), iconSvg());
  for (const { src, size, purpose } of pngIcons) {
    writeFileSync(join(distFolder, src), iconPng(size, purpose === "maskable"));
  }
  buildSync({
    entryPoints: [join(import.meta.dirname, "../../shell/offline/service-worker.ts")],
    outfile: join(distFolder, "sw.js"),
    define: { RELEASE: JSON.stringify(describeRelease(distFolder)) },
    bundle: true,
    minify: true,
    target: "es2022",
  });
}
