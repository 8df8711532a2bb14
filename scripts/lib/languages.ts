// Makes one script of each translation in shell/words.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Offer, Translation } from "../../shell/words/choice.ts";
import { cutPageFont } from "./fonts.ts";
import { faultsIn } from "./translations.ts";
import { asScript, byCode, readTable, type Table, wordsFolder } from "./words.ts";

/** Every language's table by its tag, English included. */
export function readLanguages(): Record<string, Table> {
  const tags = readdirSync(wordsFolder).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
  return Object.fromEntries(tags.sort().map((tag) => [tag, readTable(join(wordsFolder, `${tag}.json`))]));
}

/** Right-to-left text would reverse a row of tiles such as "2 2 4 4", a range such as "0-9", and "#replay=". */
function isolateRuns(_: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/#\w+=|\w+(?:[ ×-]\w+)+/g, "\u2066$&\u2069") : value;
}

async function scriptOf(tag: string, table: Table): Promise<string> {
  const direction = table.language?.direction as string;
  const wordings = byCode(JSON.parse(JSON.stringify(table), direction === "rtl" ? isolateRuns : undefined) as Table);
  const translation: Translation = { tag, direction, wordings, font: await cutPageFont(wordings) };
  return `(self.twenty48Translations??={})[${asScript(tag)}]=${asScript(translation)};`;
}

/** `write` stores a script and returns its file's name. The result is for the page's `data-languages`. */
export async function writeLanguages(
  write: (name: string, script: string) => string,
  tables = readLanguages(),
): Promise<string> {
  const faults = Object.entries(tables).flatMap(([tag, table]) =>
    faultsIn(tag, table).map((fault) => `shell/words/${tag}.json: ${fault}`),
  );
  if (faults.length > 0) throw new Error(faults.join("\n"));

  const offers: Offer[] = [];
  for (const [tag, table] of Object.entries(tables)) {
    const file = tag === "en" ? undefined : write(`words-${tag}.js`, await scriptOf(tag, table));
    offers.push({ ...(table.language as Pick<Offer, "name" | "direction">), tag, file });
  }
  offers.sort((first, second) => first.name.localeCompare(second.name, "en"));
  return JSON.stringify(offers).replace(/[&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
