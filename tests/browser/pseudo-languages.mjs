// Made-up languages, with which the tests need no real translation.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readLanguages, writeLanguages } from "../../scripts/lib/languages.ts";
import { addOfflineFiles } from "../../scripts/lib/offline.ts";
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
  const write = (name, script) => {
    const hashed = name.replace(".", ".0123456789.");
    writeFileSync(join(folder, hashed), script);
    return hashed;
  };
  const offers = await writeLanguages(write, { en: readLanguages().en, ...pseudoTables });
  const page = readFileSync(join(folder, "index.html"), "utf8");
  writeFileSync(join(folder, "index.html"), page.replace(/(?<=data-languages=")[^"]*/, offers));
  addOfflineFiles(folder);
}
