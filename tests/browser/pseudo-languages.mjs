// Made-up languages, with which the tests need no real translation.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "cheerio/slim";
import { readLanguages, translations } from "../../scripts/lib/languages.ts";
import { addOfflineFiles } from "../../scripts/lib/offline.ts";
import { asScript, writeDataPart, writeReleaseList } from "../../scripts/lib/part-script.ts";
import { english } from "../../scripts/lib/words.ts";

const accented = "áƀçďéƒğĥíĵķĺḿñöṕɋŕšţüṽŵẋýž";
const arabic = "ابتثجحخدذرزسشصضطظعغفقكلمنه";

/** Each word in other letters, and 40% longer. */
function disguise(text, alphabet) {
  return text.replace(/{\w+}|[a-z]+/gi, (word) => {
    if (word.startsWith("{")) return word;
    const longer = word + word.slice(0, Math.round(word.length * 0.4));
    return [...longer].map((letter) => alphabet[parseInt(letter, 36) - 10]).join("");
  });
}

export function pseudoTable(tag, direction = "ltr") {
  const alphabet = direction === "rtl" ? arabic : accented;
  const forms = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
  const table = {};
  for (const [code, wording] of Object.entries(english)) {
    const [section, name] = code.split(".");
    (table[section] ??= {})[name] =
      typeof wording === "string"
        ? disguise(wording, alphabet)
        : Object.fromEntries(forms.map((form) => [form, disguise(wording.other, alphabet)]));
  }
  return { ...table, language: { name: `Pseudo ${tag}`, direction } };
}

export const pseudoTables = {
  de: pseudoTable("de"),
  "pt-BR": pseudoTable("pt-BR"),
  "zh-Hans": pseudoTable("zh-Hans"),
  ar: pseudoTable("ar", "rtl"),
};

/** Copies the built site, with the made-up languages in place of the real ones. */
export async function copyPseudoSite(folder) {
  cpSync("dist", folder, { recursive: true });
  for (const name of readdirSync(folder).filter((file) => file.startsWith("words-"))) rmSync(join(folder, name));
  const page = load(readFileSync(join(folder, "index.html"), "utf8"), { xml: { xmlMode: false } });
  const { languages, files } = await translations({ en: readLanguages().en, ...pseudoTables });
  const site = { ...JSON.parse(page("#site").text()), languages };
  for (const [name, data] of Object.entries(files)) site.parts[name] = writeDataPart(folder, name, data);
  page("#site").text(asScript(site));
  writeFileSync(join(folder, "index.html"), page.html());
  writeReleaseList(folder, Object.values(site.parts));
  addOfflineFiles(folder);
}
