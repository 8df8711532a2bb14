// node scripts/lib/build-site.ts [PORTAL]: writes dist/, or a portal's build, from the shell and the WebAssembly
// modules. Every file that index.html needs is named by its content, so that no cache can mix two versions.
import { createHash } from "node:crypto";
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { weightParts } from "../../shell/engine/messages.ts";
import { embed, pack, packModule, unpack } from "./embed-wasm.ts";
import { cutFont, cutPageFont, digits } from "./fonts.ts";
import { writeLanguages } from "./languages.ts";
import { notices } from "./notices.ts";
import { addOfflineFiles } from "./offline.ts";
import { targetFor } from "./targets.ts";
import { packWeights } from "./weights.ts";
import { english, withEnglish } from "./words.ts";

const { portal, folder: dist, style, render: renderMarkup, adapt } = targetFor(process.argv[2]);

async function bundle(
  entry: string,
  texts: Record<string, string> = {},
  constants: Record<string, unknown> = {},
): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`shell/${entry}`],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: ["chrome111", "firefox121", "safari16.4"],
    plugins: [embed(texts)],
    define: Object.fromEntries(
      Object.entries({ ...constants, PORTAL: portal }).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  const text = outputFiles.map((file) => file.text).join("");
  return entry.endsWith(".ts") ? withEnglish(text, texts.wasm ? unpack(texts.wasm) : undefined) : text;
}

function writeHashed(name: string, content: string): string {
  const hashed = name.replace(".", `.${createHash("sha256").update(content).digest("hex").slice(0, 10)}.`);
  writeFileSync(`${dist}/${hashed}`, content);
  return hashed;
}

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist, { recursive: true });

const game = await bundle("page/parts/game.ts", { wasm: packModule("game") });
const canvas = await bundle("page/parts/canvas.ts", {
  wasm: packModule("canvas"),
  // One copy serves twice: a worker is made from the function's text, and without one the page calls it.
  "painter.js": `export default (port) => {${await bundle("painter/painter.ts")}}`,
  "canvas-font": pack(await cutFont(digits, "sfnt")),
});
const engine = await bundle("page/parts/engine.ts", {
  wasm: packModule("engine"),
  worker: await bundle("engine/worker.ts"),
});
const coach = await bundle("page/parts/coach.ts", {
  wasm: packModule("coach"),
  "canvas-font": pack(await cutFont(digits, "sfnt")),
  dock: renderMarkup("shell/coach/dock.html"),
  dialogs: globSync("shell/coach/*dialog*.html")
    .sort()
    .map((file) => renderMarkup(file))
    .join(""),
  "style-file": writeHashed("coach.css", await bundle("coach/coach.css")),
});
const more = await bundle("page/parts/more.ts", {
  wasm: packModule("stats"),
  dialogs: renderMarkup("shell/more/dialogs.html"),
  "style-file": writeHashed("more.css", await bundle("more/more.css")),
});
const licences = await bundle("page/parts/licences.ts", {
  dialog: renderMarkup("shell/more/licences.html"),
  notices: notices(),
});
const practice = await bundle("page/parts/practice.ts", {
  wasm: packModule("practice"),
  exercises: readFileSync("core/coach/practice/exercises.txt", "utf8"),
  dock: renderMarkup("shell/practice/dock.html"),
  dialog: renderMarkup("shell/practice/dialog.html"),
  "style-file": writeHashed("practice.css", await bundle("practice/practice.css")),
});
const weights: Record<string, string> = {};
for (const [stage, part] of weightParts.entries()) {
  const script = await bundle("page/parts/weights.ts", {}, { STAGE: { [part]: packWeights(stage) } });
  weights[part] = writeHashed(`${part}.js`, script);
}
const fileNames = {
  ...weights,
  canvas: writeHashed("canvas.js", canvas),
  coach: writeHashed("coach.js", coach),
  more: writeHashed("more.js", more),
  licences: writeHashed("licences.js", licences),
  practice: writeHashed("practice.js", practice),
  game: writeHashed("game.js", game),
  engine: writeHashed("engine.js", engine),
};

const { version } = JSON.parse(readFileSync("package.json", "utf8")) as { version: string };
const shell = await bundle(
  "page/main.ts",
  { "page-font": await cutPageFont(english) },
  { FILE_NAMES: fileNames, VERSION: version, ASKS_BROWSER_LANGUAGE: portal !== "playables" },
);
const page = renderMarkup("shell/page/index.html", {
  dialogs: renderMarkup("shell/page/dialogs.html"),
  styleFile: writeHashed("style.css", await bundle(style)),
  shellFile: writeHashed("shell.js", shell),
  languages: await writeLanguages(writeHashed),
  gameFile: fileNames.game,
});
writeFileSync(`${dist}/index.html`, adapt(page));
writeFileSync(`${dist}/NOTICES.txt`, notices());
if (!portal) addOfflineFiles(dist);
