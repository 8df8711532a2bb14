import { copyField } from "./clipboard.ts";
import type { Dialogs } from "./dialogs.ts";
import { attempt, byId, onAction, setText } from "./dom.ts";
import { linkTo } from "./parameters.ts";
import type { Session } from "./session.ts";
import { formatNumber } from "../words/format.ts";
import { keepText } from "../words/markup.ts";
import { say } from "../words/say.ts";

export const replayFragment = "#replay=";
// Chat programs cut links off from about here.
const longestLink = 2000;

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function bindShare(session: Session, dialogs: Dialogs): void {
  const field = byId("share-text", HTMLInputElement);
  let file = new File([], "");
  let offer: ShareData = {};

  onAction("share", ({ dataset: { finished } }) => {
    const { score, maxTile, record } = finished
      ? session.game.lastFinished(Number(finished))
      : { ...session.view, record: session.game.record() };
    const url = linkTo(replayFragment + record);
    const fits = url.length <= longestLink;
    file = new File([record, "\n"], `twenty48-${score}.txt`, { type: "text/plain" });
    const text = say("share.message", { score: formatNumber(score), tile: maxTile });
    offer = { text, ...(fits ? { url } : { files: [file] }) };

    field.value = fits ? url : record;
    keepText(byId("share-about"), () => say(fits ? "share.link" : "share.record"));
    setText(byId("share-report"), "");
    byId("share-send").hidden = !attempt(() => navigator.canShare(offer));
    dialogs.open("share");
  });
  onAction("share-copy", () => void copyField(field, byId("share-report")));
  onAction("share-send", () => void attempt(() => navigator.share(offer)));
  onAction("share-save", () => download(file));
}
