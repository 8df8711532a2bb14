// The player's best score, statistics and progress as one line of text. docs/playing.md gives its form.
import { speakThrough } from "../output/announcements.ts";
import { download } from "../output/download.ts";
import { copyField } from "../page/clipboard.ts";
import { byId, onAction, reveal, setText } from "../page/dom.ts";
import { unpack } from "../page/parts/unpack.ts";
import { asObject, isUint32, parseObject } from "../page/stored/store.ts";
import { formatNumber } from "../words/format.ts";
import { type Code, say } from "../words/say.ts";
import type { Desk } from "./context.ts";

const largestBackup = 1 << 20;

async function write({ session, pieces }: Desk): Promise<string> {
  const json = new Blob([JSON.stringify({ best: session.view.best, pieces: pieces.all })]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  return `twenty48-backup1.${btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""))}.`;
}

/** Changes nothing unless the whole backup is sound. Returns what to say. */
async function restore({ session, pieces, module, ledger }: Desk, input: Blob): Promise<Code> {
  if (input.size > largestBackup) return "backup.tooLarge";
  // Mail wraps and quotes it, and UTF-16 has a zero byte beside each character.
  const text = (await input.text().catch(() => "")).replace(/[\s\p{C}>]/gu, "");
  const [found, ...others] = new Set(text.match(/twenty48-backup\d+\.[\w+/=]*/g));
  if (!found) return "backup.notOne";
  if (others.length > 0) return "backup.several";
  const [version, packed = ""] = found.split(".");
  if (version !== "twenty48-backup1") return "backup.newer";
  const json = await (async () => new TextDecoder().decode(await unpack(packed)))().catch(() => "");
  const { best, pieces: given } = parseObject(json) ?? {};
  if (!isUint32(best)) return "backup.damaged";

  session.order({ kind: "offerBest", number: best });
  for (const [name, copies] of Object.entries(asObject(given) ?? {})) {
    for (const copy of [copies].flat().filter((each) => typeof each === "string")) {
      pieces.offer(name, name === "stats" ? module.restoringOf(ledger(), copy) : copy);
    }
  }
  return "backup.restored";
}

export function bindBackup(desk: Desk): void {
  const dialog = byId("backup");
  const own = byId("backup-text", HTMLTextAreaElement);
  const given = byId("restore-text", HTMLTextAreaElement);
  const picker = byId("restore-file", HTMLInputElement);
  const [copied, restored] = [byId("backup-report"), byId("restore-report")];
  const showOwn = async (): Promise<void> => void (own.value = await write(desk));
  const take = async (input: Blob): Promise<void> => {
    const outcome = await restore(desk, input);
    speakThrough(restored, say(outcome, { score: formatNumber(desk.session.view.best) }));
    reveal(restored);
    await showOwn();
  };

  byId("backup-save").hidden = desk.host.allows.downloads === false;
  onAction("backup", () => {
    for (const report of [copied, restored]) setText(report, "");
    given.value = "";
    void showOwn().then(() => desk.dialogs.open("backup"));
  });
  onAction("backup-copy", () => void copyField(own, copied));
  onAction("backup-save", () => download(new File([own.value, "\n"], "twenty48-backup.txt", { type: "text/plain" })));
  onAction("restore", () => void take(new Blob([given.value])));
  onAction("restore-open", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) void take(file).finally(() => (picker.value = ""));
  });
  // Anywhere else, these two are for the coach.
  dialog.addEventListener("paste", (event) => event.stopPropagation());
  dialog.addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    void take(event.dataTransfer?.files[0] ?? new Blob([event.dataTransfer?.getData("text/plain") ?? ""]));
  });
}
