import type { Host } from "../host/host.ts";
import { download } from "../output/download.ts";
import { copyField } from "../page/clipboard.ts";
import { attempt, byId, focusOn, onAction, setText } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import { linkTo, replayFragment } from "../page/share.ts";
import { formatNumber } from "../words/format.ts";
import { onLanguageChange } from "../words/language.ts";
import { say } from "../words/say.ts";

/** One way to share a game. */
export interface Offer {
  kind: "replay" | "challenge" | "daily";
  about: string;
  copied: string;
  sent: ShareData;
  file?: File;
}

/** Asked again when the language changes. */
type Offers = () => (Offer | undefined)[];

// Chat programs cut links off from about here.
const longestLink = 2000;

export function replayOffer(host: Host, game: { score: number; maxTile: number; record: string }): Offer {
  const { score, maxTile, record } = game;
  const url = linkTo(host, replayFragment + record);
  const file = new File([record, "\n"], `twenty48-${score}.txt`, { type: "text/plain" });
  const text = say("share.message", { score: formatNumber(score), tile: maxTile });
  return url.length <= longestLink
    ? { kind: "replay", about: say("share.link"), copied: url, sent: { text, url }, file }
    : { kind: "replay", about: say("share.record"), copied: record, sent: { text, files: [file] }, file };
}

export function lineOffer(text: string, url: string): Offer {
  return { kind: "daily", about: say("share.daily"), copied: `${text} ${url}`, sent: { text, url } };
}

/** Returns the way to open the Share dialog with some offers, of which the first is chosen. */
export function bindShare({ dialogs, host: { allows } }: Page): (offers: Offers) => void {
  const field = byId("share-text", HTMLTextAreaElement);
  const report = byId("share-report");
  const choices = [...byId("share-kinds").querySelectorAll("input")];
  let chosen: Offer | undefined;
  const choose = (offer: Offer): void => {
    chosen = offer;
    field.value = offer.copied;
    setText(byId("share-about"), offer.about);
    setText(report, "");
    byId("share-send").hidden = !attempt(() => navigator.canShare(offer.sent));
    byId("share-save").hidden = !offer.file || allows.downloads === false;
  };

  onAction("share-copy", () => void copyField(field, report));
  const save = async (file: File): Promise<void> => {
    download(file);
    if (allows.downloads) return;
    field.value = await file.text();
    setText(byId("share-about"), say("share.saveByHand"));
    focusOn(field);
    field.select();
  };
  onAction("share-save", () => chosen?.file && void save(chosen.file));
  onAction("share-send", () => {
    navigator.share(chosen?.sent).catch((error: unknown) => {
      // Unless the player changed their mind, the browser or the host refused.
      if (!(error instanceof DOMException && error.name === "AbortError")) void copyField(field, report);
    });
  });
  let lastOffers: Offers = () => [];
  const open = (given: Offers): void => {
    lastOffers = given;
    const offers = given().filter((offer) => offer !== undefined);
    if (!offers[0]) return;
    for (const choice of choices) {
      const offer = offers.find(({ kind }) => kind === choice.value);
      choice.closest("label")?.toggleAttribute("hidden", !offer);
      choice.checked = offer === offers[0];
      choice.onchange = () => offer && choose(offer);
    }
    byId("share-kinds").hidden = offers.length === 1;
    choose(offers[0]);
    dialogs.open("share");
  };
  onLanguageChange(() => dialogs.isOpen("share") && open(lastOffers));
  return open;
}
