// What the build demands of a translation, and how the page speaks one.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { translations } from "../../scripts/lib/languages.ts";
import { faultsIn } from "../../scripts/lib/translations.ts";
import { englishOf } from "../../scripts/lib/words.ts";
import { formatChance, formatDate, formatList, formatNumber } from "../../shell/words/format.ts";
import { setLanguage } from "../../shell/words/language.ts";
import { matchLanguage } from "../../shell/words/match.ts";
import { say, sentences } from "../../shell/words/say.ts";
import { pseudoTable } from "../browser/pseudo-languages.mjs";
import { root } from "./support/command.mjs";

function faultsAfter(tag, change) {
  const table = pseudoTable(tag);
  change(table);
  return faultsIn(tag, table);
}

test("each fault in a translation is named", () => {
  const cases = [
    [(table) => delete table.page.undo, "page.undo is missing"],
    [(table) => (table.page.undo = " "), "page.undo has no text"],
    [(table) => (table.page.redo = "я"), "page.redo is not among the English wordings that are translated"],
    [(table) => (table.announce.undone = "я"), "announce.undone lacks {score}"],
    [(table) => (table.page.undo = "{я}"), "page.undo has {я}, which the English has not"],
    [(table) => (table.page.undo = "{я"), "page.undo has {, which the English has not"],
    [(table) => (table.page.undo = { other: "я" }), "page.undo has plural forms, but no {count}"],
    [(table) => delete table.reason.leavesRoom.few, "reason.leavesRoom lacks the plural form 'few'"],
    [(table) => (table.reason.leavesRoom.one = "одна"), "reason.leavesRoom (one) lacks {count}"],
    [
      (table) => (table.reason.leavesRoom.two = "{count}"),
      "reason.leavesRoom has the plural form 'two', which is none of one, few, many, other",
    ],
    [
      (table) => (table.reason.leavesRoom = "{count}"),
      "reason.leavesRoom needs the plural forms one, few, many, other",
    ],
    [(table) => (table.language.direction = "слева"), "language.direction is neither ltr nor rtl"],
  ];
  for (const [change, fault] of cases) assert.deepEqual(faultsAfter("ru", change), [fault]);
  for (const tag of ["pt-br", "pt_BR", "russian"]) assert.match(faultsIn(tag, {}).join(), /is not a language's tag/);
});

test("a language has the plural forms that it needs, and no more", () => {
  const allowed = [
    ["ja", (table) => (table.reason.leavesRoom = "空き{count}")],
    ["ar", (table) => (table.reason.leavesRoom.two = "خليتان")],
    ["de", (table) => (table.reason.mergesPairs = { one: "ein Paar", other: "{count} Paare" })],
  ];
  for (const [tag, change] of allowed) assert.deepEqual(faultsAfter(tag, change), []);
});

test("a faulty translation fails the build before anything is written", async () => {
  const table = pseudoTable("fr");
  delete table.page.hint;
  await assert.rejects(translations({ fr: table }), /shell\/words\/fr\.json: page\.hint is missing/);
});

test("the translators' command judges one file", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "words-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const check = (text) => {
    writeFileSync(join(folder, "fr.json"), text);
    const { status, stderr } = spawnSync(process.execPath, [join(root, "scripts/lib/check-words.ts"), "fr.json"], {
      cwd: folder,
    });
    return `${status} ${stderr}`;
  };
  const whole = JSON.stringify(pseudoTable("fr"), null, 2);
  assert.equal(check(`\ufeff${whole}`), "0 ");
  assert.match(check(whole.replaceAll("{side}", "{côté}")), /^1 fr\.json: read\.savedSize lacks {side}/);
  assert.match(check(whole.slice(0, -1)), /^1 fr\.json: .*JSON/);
});

test("a wish is met exactly, then by its language, and else passed over", () => {
  const offers = ["de", "en", "pt-BR", "pt-PT", "zh-Hans"].map((tag) => ({ tag }));
  const met = (...wishes) => matchLanguage(offers, wishes)?.tag;
  assert.deepEqual(
    [met("de-AT"), met("DE_ch"), met("pt"), met("pt-pt"), met("zh-TW"), met("nl", null, "", "den", "en-GB", "de")],
    ["de", "de", "pt-BR", "pt-PT", "zh-Hans", "en"],
  );
  assert.equal(met("nl", undefined, {}), undefined);
});

test("plurals and figures follow the language, in the tiles' digits", () => {
  const forms = { one: "{count} ход", few: "{count} хода", many: "{count} ходов" };
  setLanguage({ tag: "ru", direction: "ltr", wordings: { "menu.gameInBrief": forms } });
  assert.deepEqual(
    [21, 3, 11, formatNumber(12001)].map((count) => say("menu.gameInBrief", { count })),
    ["21 ход", "3 хода", "11 ходов", "12\u00a0001 ход"],
  );
  setLanguage({ tag: "tr", direction: "ltr", wordings: {} });
  assert.deepEqual([formatChance("87%"), formatChance(""), formatNumber(20480)], ["%87", "", "20.480"]);
  setLanguage({ tag: "zh-Hans", direction: "ltr", wordings: {} });
  assert.equal(sentences(`${formatList([8, 4])}。`, false, "好。"), "8、4。好。");
  setLanguage({ tag: "ar-EG", direction: "rtl", wordings: { "reason.merges": "إلى {tile}" } });
  assert.equal(say("reason.merges", { tile: 2048 }), "إلى \u20682048\u2069");
  assert.match(formatDate(Date.UTC(2026, 5, 15), { year: "numeric" }) + formatNumber(512), /^2026512$/);
});

test("a row of tiles in right-to-left text keeps its order", async () => {
  const table = pseudoTable("ar", "rtl");
  table.help.examplePairs = "من 2 2 4 4 إلى 4 8 و12";
  const { wordings } = (await translations({ ar: table })).files["words-ar"];
  assert.equal(wordings["help.examplePairs"], "من \u20662 2 4 4\u2069 إلى \u20664 8\u2069 و12");
});

test("a script carries the English of the codes and sections that are listed for it, and no other", () => {
  const directions = ["direction.up", "direction.right", "direction.down", "direction.left"];
  assert.deepEqual(
    new Set(Object.keys(englishOf(["page.undo", "direction", "read.blocked", "command"]))),
    new Set(["page.undo", ...directions, "read.blocked"]),
  );
});
