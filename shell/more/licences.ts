// NOTICES.txt in a dialog, since a sandbox or a portal may forbid a link to it.
import markup from "embed:markup";
import notices from "embed:notices";
import { byId } from "../page/dom.ts";
import { mount } from "../page/parts/mount.ts";

export function start(): void {
  mount(markup, "");
  // The texts are broken into lines for a wider page than a phone's.
  for (const paragraph of notices.split(/\n\s*\n/)) {
    const [, title] = /^(.+)\n=+$/.exec(paragraph.trim()) ?? [];
    const element = document.createElement(title ? "h3" : "p");
    byId("licence-texts").append(Object.assign(element, { textContent: title ?? paragraph }));
  }
}
