// node scripts/lib/build-site.ts [PORTAL]: writes dist/, or a portal's build, from the shell and the WebAssembly modules.
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type BuildOptions } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { weightParts } from "../../shell/engine/messages.ts";
import type { Site } from "../../shell/page/site.ts";
import { embed, pack, packTightly, readModule } from "./embed-wasm.ts";
import { cutFont, cutPageFont, digits } from "./fonts.ts";
import { translations } from "./languages.ts";
import { notices } from "./notices.ts";
import { addOfflineFiles } from "./offline.ts";
import { asScript, writeDataPart, writeHashed, writePart, writeReleaseList } from "./part-script.ts";
import { parts, type Recipe, shell } from "./parts.ts";
import { targetFor } from "./targets.ts";
import { packWeights } from "./weights.ts";
import { english, englishOf } from "./words.ts";

const { portal, folder, style, render, adapt } = targetFor(process.argv[2]);

async function bundle(entry: string, texts: Record<string, string> = {}, more: BuildOptions = {}): Promise<string> {
  const { outputFiles = [] } = await build({
    entryPoints: [`shell/${entry}`],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: ["chrome111", "firefox121", "safari16.4"],
    plugins: [embed(texts)],
    define: { PORTAL: JSON.stringify(portal), VERSION: JSON.stringify(manifest.version) },
    ...more,
  });
  return outputFiles.map((file) => file.text).join("");
}

const sharedTexts = {
  "canvas-font": pack(await cutFont(digits, "sfnt")),
  exercises: readFileSync("core/coach/practice/exercises.txt", "utf8"),
  notices: notices(),
  // One copy serves twice: a worker is made from the function's text, and without one the page calls it.
  "painter.js": `export default (port) => {${await bundle("painter/painter.ts")}}`,
  ...Object.fromEntries(
    ["greedy", "edge", "corner"].map((name) => [name, readFileSync(`examples/scores/${name}.js`, "utf8")]),
  ),
};

async function bodyOf(recipe: Recipe): Promise<string> {
  const texts = {
    ...sharedTexts,
    wasm: recipe.wasm ? await packTightly(readModule(recipe.wasm)) : "",
    worker: recipe.worker ? await bundle(recipe.worker) : "",
    markup: recipe.markup ? render(...globSync(`shell/${recipe.markup}`).sort()).html() : "",
    style: recipe.style ? await bundle(recipe.style) : "",
  };
  const words = `Object.assign(twenty48.english,${asScript(englishOf(recipe.words))});`;
  return `${words}${await bundle(recipe.entry, texts, { globalName: "part" })}return part.start(...inputs)`;
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

const { languages, files } = await translations();
const site: Site = {
  parts: {},
  languages,
  english: englishOf(shell.words),
  font: await cutPageFont(english),
  gameWasm: await packTightly(readModule("game")),
};
for (const [name, recipe] of Object.entries(parts)) {
  if (!portal || !recipe.isNotForPortals) site.parts[name] = writePart(folder, name, await bodyOf(recipe));
}
for (const [stage, name] of weightParts.entries())
  site.parts[name] = writeDataPart(folder, name, await packWeights(stage));
// Those after the last stage are fetched one by one.
for (const [name, file] of Object.entries(await packWeights(weightParts.length))) {
  site.parts[name] = writeDataPart(folder, name, { [name]: file });
}
for (const [name, data] of Object.entries(files)) site.parts[name] = writeDataPart(folder, name, data);

const page = render("shell/page/index.html");
page("body").append(render("shell/page/dialogs.html").html());
page("#site").text(asScript(site));
const firstFiles = {
  style: writeHashed(folder, "style.css", await bundle(style)),
  shell: writeHashed(folder, "shell.js", await bundle(shell.entry)),
  game: site.parts.game?.[0],
};
adapt(page);
for (const [name, file] of Object.entries(firstFiles)) {
  page(`link[data-file=${name}]`).attr("href", file).removeAttr("data-file");
  page(`script[data-file=${name}]`).attr("src", file).removeAttr("data-file");
}
writeFileSync(`${folder}/index.html`, page.html());
writeFileSync(`${folder}/NOTICES.txt`, notices());
writeReleaseList(folder, Object.values(site.parts));
if (!portal) addOfflineFiles(folder);
