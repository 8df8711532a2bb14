import { announce } from "../output/announcements.ts";
import { byId, focusOn, onAction, reveal, setText } from "../page/dom.ts";
import { say, sentences } from "../words/say.ts";
import type { GuidedView } from "./module.ts";
import type { Studio } from "./studio.ts";
import { movingBoard } from "./moving-board.ts";
import { excuseOf, passFocus, setShown } from "./showing.ts";

/** In milliseconds: the time to notice a warning and to stop tapping. */
const moment = 400;

function textOf({ fault, tookBack, blind, failed }: GuidedView, { engine }: Studio): string {
  if (fault) return say(fault);
  if (blind) return sentences(excuseOf(engine, failed), say("guided.blind"));
  return say(tookBack ? "guided.tookBack" : "guided.watching");
}

/** Returns the way to bring the focus to a warning's two buttons, and to give it back. */
function bindChoice(panel: HTMLElement): (warns: boolean) => void {
  const choice = byId("guided-choice");
  let interrupted = byId("play");
  let arrival = 0;
  return (warns) => {
    if (warns === panel.classList.contains("warns")) return;
    if (!warns) passFocus(panel, interrupted.getClientRects().length > 0 ? interrupted : byId("play"));
    panel.classList.toggle("warns", warns);
    if (!warns) return;

    clearTimeout(arrival);
    panel.dataset.arriving = "";
    arrival = window.setTimeout(() => delete panel.dataset.arriving, moment);
    reveal(panel);
    if (!document.hasFocus()) return;
    const focused = document.activeElement;
    // Enter may have made this move, and the next Enter must not answer the warning, however late it comes.
    const playsByButton = focused instanceof HTMLButtonElement;
    interrupted = playsByButton && !focused.matches(":hover") ? focused : byId("play");
    focusOn(playsByButton ? choice : byId("guided-take-back"));
  };
}

/** Guided play's panel, and the slide that it lays over the board while a warning waits. */
export function bindGuidedPlay(studio: Studio): void {
  const { analysis, session, dialogs, engine, appearance } = studio;
  const panel = byId("guided");
  const picture = byId("guided-picture");
  const toggle = byId("guided-switch", HTMLInputElement);
  const showSlide = movingBoard(studio, "guided");
  const showChoice = bindChoice(panel);
  byId("canvas").after(picture);
  let said = "";

  const speak = (text: string): void => {
    announce(analysis.view.guided?.warning ? sentences(text, say("guided.choose")) : text);
  };
  analysis.subscribe(({ guided }) => {
    toggle.checked = guided !== undefined;
    setShown(panel, guided !== undefined && !session.view.exercise, byId("play"));
    picture.hidden = !guided?.warning;
    showSlide(guided?.warning);
    showChoice(guided?.warning !== undefined);
    panel.classList.toggle("checking", guided?.checking === true);
    panel.classList.toggle("blind", guided?.blind === true);
    const text = guided ? textOf(guided, studio) : "";
    setText(byId("guided-text"), text);
    // The return to silence is no news, and would cut a move's own announcement short.
    if (text !== said && (guided?.warning || guided?.tookBack || guided?.blind)) speak(text);
    said = text;
  });
  session.subscribe(({ news }) => {
    if (!news.refused) return;
    speak(said);
    if (!appearance.reducedMotion) panel.animate({ translate: ["0", "-6px", "6px", "0"] }, 200);
  });

  toggle.addEventListener("change", () => {
    const on = toggle.checked;
    if (on) dialogs.closeAll();
    analysis.run((coach) => coach.setGuided(on));
    if (!on) return;
    engine.start();
    focusOn(byId("guided-text"));
  });
  onAction("guided-stop", () => analysis.run((coach) => coach.setGuided(false)));
  onAction("guided-take-back", () => analysis.run((coach) => coach.takeBack()));
  onAction("guided-play-on", () => analysis.run((coach) => coach.playOn()));
  addEventListener("keydown", ({ key, repeat }) => {
    if (key === "Escape" && !repeat && !dialogs.anyOpen) analysis.run((coach) => coach.takeBack());
  });
}
