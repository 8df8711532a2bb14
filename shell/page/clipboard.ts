import { speakThrough } from "../output/announcements.ts";
import { focusOn, reveal } from "./dom.ts";
import { say } from "../words/say.ts";

/** Copies a field's text and says so. Where a frame may not use the clipboard, it leaves the text selected. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement, report: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
    speakThrough(report, say("share.copied"));
  } catch {
    focusOn(field);
    field.select();
    speakThrough(report, say("share.copyByHand"));
  }
  reveal(report);
}
