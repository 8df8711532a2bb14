import { showFigure } from "../output/page-state.ts";
import { byId, setText } from "../page/dom.ts";
import { challengeLink } from "../page/share.ts";
import { formatNumber } from "../words/format.ts";
import { say, sentences } from "../words/say.ts";
import type { Desk } from "./context.ts";
import type { Offer } from "./share.ts";

export function challengeOffer({ module, host }: Desk, record: string): Offer | undefined {
  const challenge = module.challengeFrom(record);
  if (!challenge) return undefined;
  const score = formatNumber(challenge.score);
  const url = challengeLink(host, challenge);
  const sent = { text: say("challenge.invitation", { score }), url };
  return { kind: "challenge", about: say("share.challenge", { score }), copied: url, sent };
}

/** Who has won. Empty unless the game in play is the challenge. */
export function describeChallenge({ module, session: { view } }: Desk): string {
  if (!view.challenged) return "";
  return sentences(module.verdictOn(view), view.countsTowardsBest && module.helpIn(view));
}

/** Shows the score to beat, in every game that has the challenge's tiles. */
export function followChallenge({ module, session }: Desk): void {
  const target = byId("challenge");
  const best = byId("best").closest("div");
  best?.after(target);
  byId("status").after(byId("challenge-news"));
  byId("challenge-again").hidden = false;
  const show = (): void => {
    const { view } = session;
    // It stands in for the best score, since a phone has no room for a third figure.
    target.toggleAttribute("hidden", !view.challenged);
    best?.toggleAttribute("hidden", view.challenged);
    showFigure("to-beat", view.toBeat);
    setText(byId("challenge-about"), say("challenge.open", { theirs: formatNumber(view.toBeat) }));
    const isWon = view.challenged && module.isWon(view);
    target.classList.toggle("crowned", isWon);
    setText(byId("challenge-news"), isWon ? say("challenge.passed") : "");
  };
  session.subscribe(show);
  show();
}
