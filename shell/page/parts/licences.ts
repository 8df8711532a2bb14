// NOTICES.txt in a dialog, since a sandbox or a portal may forbid a link to it.
import dialogMarkup from "embed:dialog";
import notices from "embed:notices";
import { translateMarkup } from "../../words/markup.ts";
import { byId } from "../dom.ts";
import { parts } from "./registry.ts";

parts.licences = (dialogs) => {
  if (!document.getElementById("licences")) {
    document.body.insertAdjacentHTML("beforeend", dialogMarkup);
    translateMarkup();
    // The texts are broken into lines for a wider page than a phone's.
    for (const paragraph of notices.split(/\n\s*\n/)) {
      const [, title] = /^(.+)\n=+$/.exec(paragraph.trim()) ?? [];
      const element = document.createElement(title ? "h3" : "p");
      byId("licence-texts").append(Object.assign(element, { textContent: title ?? paragraph }));
    }
  }
  dialogs.open("licences");
};
