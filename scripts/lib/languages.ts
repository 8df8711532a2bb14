// The translations in shell/words, as the page takes them.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Site } from "../../shell/page/site.ts";
import type { Translation } from "../../shell/words/choice.ts";
import { cutPageFont } from "./fonts.ts";
import { faultsIn } from "./translations.ts";
import { byCode, readTable, type Table, wordsFolder } from "./words.ts";

/** Every language's table by its tag, English included. */
export function readLanguages(): Record<string, Table> {
  const tags = readdirSync(wordsFolder).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
  return Object.fromEntries(tags.sort().map((tag) => [tag, readTable(join(wordsFolder, `${tag}.json`))]));
}

/** Right-to-left text would reverse a row of tiles such as "2 2 4 4", a range such as "0-9", and "#replay=". */
function isolateRuns(_: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/#\w+=|\w+(?:[ ×-]\w+)+/g, "\u2066$&\u2069") : value;
}

async function translationOf(tag: string, table: Table): Promise<Translation> {
  const direction = table.language?.direction as string;
  const wordings = byCode(JSON.parse(JSON.stringify(table), direction === "rtl" ? isolateRuns : undefined) as Table);
  return { tag, direction, wordings, font: await cutPageFont(wordings) };
}

/** `files` has each language but English, by the name of its part. */
export async function translations(
  tables = readLanguages(),
): Promise<{ languages: Site["languages"]; files: Record<string, Translation> }> {
  const faults = Object.entries(tables).flatMap(([tag, table]) =>
    faultsIn(tag, table).map((fault) => `shell/words/${tag}.json: ${fault}`),
  );
  if (faults.length > 0) throw new Error(faults.join("\n"));

  const languages: Site["languages"] = [];
  const files: Record<string, Translation> = {};
  for (const [tag, table] of Object.entries(tables)) {
    if (tag !== "en") files[`words-${tag}`] = await translationOf(tag, table);
    languages.push({ ...(table.language as Record<"name" | "direction", string>), tag });
  }
  return { languages: languages.sort((first, second) => first.name.localeCompare(second.name, "en")), files };
}
