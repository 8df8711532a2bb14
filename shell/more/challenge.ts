import { currentHost } from "../host/host.ts";
import { showProblem } from "../output/notice.ts";
import { showFigure } from "../output/page-state.ts";
import { byId, onAction, root, setText } from "../page/dom.ts";
import { parameters } from "../page/parameters.ts";
import { challengeLink } from "../page/share.ts";
import { formatNumber } from "../words/format.ts";
import { type Message, message, say, sayInEnglish, sentences } from "../words/say.ts";
import type { Desk } from "./context.ts";
import type { Offer } from "./share.ts";

/** With each number written as a score. */
function sayScores(said: Message | undefined): string {
  if (!said) return "";
  const scores = Object.entries(said.arguments).map(([name, score]) => [name, formatNumber(Number(score))] as const);
  return say({ ...said, arguments: Object.fromEntries(scores) });
}

function refuse(cause: Message): void {
  const problem = message("challenge.ignored", { cause });
  showProblem(problem);
  currentHost().report("error", { message: sayInEnglish(problem) });
}

export function challengeOffer({ module }: Desk, record: string): Offer | undefined {
  const challenge = module.challengeFrom(record);
  if (!challenge) return undefined;
  const score = formatNumber(challenge.score);
  const url = challengeLink(challenge);
  const sent = { text: say("challenge.invitation", { score }), url };
  return { kind: "challenge", about: say("share.challenge", { score }), copied: url, sent };
}

/**
 * Follows the challenge in the page's address, in every game that has its tiles. Returns the way to say who has won,
 * which gives an empty text for any other game.
 */
export function followChallenge({ module, session, startGame }: Desk): () => string {
  const { seed, beat, aided, board } = parameters;
  if (beat === null) return () => "";
  const link = { seed: seed ?? "", beat, aided, hasBoard: board !== null };
  const challenge = module.linkedChallenge(link);
  const cause = module.challengeError(link);
  if (cause) refuse(cause);
  if (!challenge) return () => "";

  const attempt = (): Parameters<typeof module.isWon>[1] | undefined => {
    const { view } = session;
    if (view.practice || view.seed !== challenge.seed) return undefined;
    return {
      score: view.score,
      aided: view.assisted,
      autoplayed: !view.countsTowardsBest,
      over: view.state === "over",
    };
  };
  const target = byId("challenge");
  const best = byId("best").closest("div");
  best?.after(target);
  byId("status").after(byId("challenge-news"));
  const show = (): void => {
    const now = attempt();
    // It stands in for the best score, since a phone has no room for a third figure.
    target.toggleAttribute("hidden", !now);
    best?.toggleAttribute("hidden", !!now);
    root.classList.toggle("challenged", !!now);
    showFigure("to-beat", challenge.score);
    setText(byId("challenge-about"), say("challenge.open", { theirs: formatNumber(challenge.score) }));
    const isWon = !!now && module.isWon(challenge, now);
    target.classList.toggle("crowned", isWon);
    setText(byId("challenge-news"), isWon ? say("challenge.passed") : "");
  };
  session.subscribe(show);
  show();
  // The line beside the board has been shown already, and follows the class.
  session.run((game) => game.current());

  byId("challenge-again").hidden = false;
  onAction("challenge", () => startGame(challenge.seed));
  return () => {
    const now = attempt();
    if (!now) return "";
    return sentences(
      sayScores(module.verdictOn(challenge, now)),
      !now.autoplayed && sayScores(module.helpIn(challenge, now)),
    );
  };
}
