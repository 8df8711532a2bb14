// Checks a translation against the English.
import { byCode, english, type Table, type Wordings } from "./words.ts";

function placeholdersIn(text: string): string[] {
  return [...new Set(text.match(/{[^{}]*}|[{}]/g))];
}

function faultsInText(text: unknown, wanted: string[], optional?: string): string[] {
  if (typeof text !== "string" || text.trim() === "") return ["has no text"];
  const found = placeholdersIn(text);
  return [
    ...wanted.filter((name) => !found.includes(name) && name !== optional).map((name) => `lacks ${name}`),
    ...found.filter((name) => !wanted.includes(name)).map((name) => `has ${name}, which the English has not`),
  ];
}

interface Plurals {
  forms: string[];
  /** Those for one number alone, which can then be a word. Russian's `one` is also for 21. */
  single: string[];
}

function pluralsOf(tag: string): Plurals {
  const rules = new Intl.PluralRules(tag);
  const chosen = Array.from({ length: 200 }, (_, count) => rules.select(count));
  const single = chosen.filter((form) => chosen.indexOf(form) === chosen.lastIndexOf(form));
  return { forms: rules.resolvedOptions().pluralCategories, single };
}

function faultsInWording(wording: unknown, original: Wordings[string], { forms, single }: Plurals): string[] {
  const wanted = placeholdersIn(typeof original === "string" ? original : Object.values(original).join());
  if (typeof wording !== "object" || wording === null) {
    const needsForms = typeof original !== "string" && forms.length > 1;
    return needsForms ? [`needs the plural forms ${forms.join(", ")}`] : faultsInText(wording, wanted);
  }
  if (typeof original === "string" && !wanted.includes("{count}")) return ["has plural forms, but no {count}"];
  return [
    ...forms.filter((form) => !(form in wording)).map((form) => `lacks the plural form '${form}'`),
    ...Object.entries(wording).flatMap(([form, text]) => {
      if (!forms.includes(form)) return [`has the plural form '${form}', which is none of ${forms.join(", ")}`];
      const optional = single.includes(form) ? "{count}" : undefined;
      return faultsInText(text, wanted, optional).map((fault) => `(${form}) ${fault}`);
    }),
  ];
}

export function faultsIn(tag: string, table: Table): string[] {
  const isTag = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/.test(tag);
  if (!isTag || Intl.PluralRules.supportedLocalesOf(tag).length === 0)
    return [`'${tag}' is not a language's tag, such as pt-BR`];
  const plurals = pluralsOf(tag);
  const wordings = byCode(table);
  const faults = Object.entries(english).flatMap(([code, original]) =>
    (code in wordings ? faultsInWording(wordings[code], original, plurals) : ["is missing"]).map(
      (fault) => `${code} ${fault}`,
    ),
  );
  const extra = tag === "en" ? [] : Object.keys(wordings).filter((code) => !(code in english));
  faults.push(...extra.map((code) => `${code} is not among the English wordings that are translated`));
  const direction = wordings["language.direction"];
  if (direction !== "ltr" && direction !== "rtl") faults.push("language.direction is neither ltr nor rtl");
  return faults;
}
