import packedFont from "embed:canvas-font";
import markup from "embed:markup";
import style from "embed:style";
import packedWasm from "embed:wasm";
import createCoach from "../../build/wasm/web/coach.cjs";
import { screenKeeper } from "../output/wake-lock.ts";
import { byId } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import { mount } from "../page/parts/mount.ts";
import { unpack } from "../page/parts/unpack.ts";
import { Analysis } from "./analysis.ts";
import { bindAutoplay } from "./autoplay.ts";
import { bindDemonstration } from "./demonstration.ts";
import { Easel } from "./easel.ts";
import { bindGuidedPlay } from "./guided-play.ts";
import { bindLevels } from "./levels.ts";
import { bindMenu } from "./menu.ts";
import { bindMistakes } from "./mistakes.ts";
import type { CoachModule } from "./module.ts";
import { bindOpener, linkOpener, open } from "./opener.ts";
import { bindOverlay } from "./overlay.ts";
import { bindPlayback } from "./playback.ts";
import type { Reader } from "./reader.ts";
import { bindReview } from "./review.ts";
import { bindSolve } from "./solve.ts";

/** What the page can ask of the coach. */
export interface Coach {
  openMenu(): void;
  reviewThisGame(): void;
  giveSecondChance(): void;
  solveGame(): void;
  /** Shows Autoplay's controls and starts it, or puts them away. */
  setAutoplay(on: boolean): void;
  /** A board or a replay in any form. */
  open(input: string | Blob): Promise<void>;
  /** A shared link, whose game is played back. */
  openLink(link: string): void;
}

export async function start(
  page: Page,
  usualLevel: () => Promise<string>,
  loadReader: () => Promise<Reader>,
): Promise<Coach> {
  const [wasmBinary, font] = await Promise.all([unpack(packedWasm), unpack(packedFont)]);
  const module = (await createCoach({ wasmBinary })) as CoachModule;
  mount(markup, style);
  byId("dock").append(...document.querySelectorAll("[data-docked]"));
  const analysis = new Analysis(module, page.session, page.engine);
  const studio = { ...page, analysis, loadReader, easel: new Easel(module, font, page.appearance) };

  bindReview(studio);
  bindMistakes(studio);
  bindPlayback(studio);
  bindSolve(studio);
  bindGuidedPlay(studio);
  bindOverlay(studio);
  bindAutoplay(studio);
  bindDemonstration(studio);
  bindLevels(studio, usualLevel);
  bindOpener(studio);
  const keepScreenOn = screenKeeper();
  analysis.subscribe(({ autoplay, playback }) =>
    keepScreenOn(Boolean(autoplay?.running) || Boolean(playback?.running)),
  );
  return {
    openMenu: bindMenu(studio),
    open: (input) => open(studio, input),
    openLink: linkOpener(studio),
    reviewThisGame: () => analysis.run((coach) => coach.reviewRecord(page.session.game.record())),
    solveGame: () => analysis.run((coach) => coach.solveGame()),
    setAutoplay(on) {
      analysis.run((coach) => (on ? coach.openAutoplay() : coach.closeAutoplay()));
      if (on) analysis.run((coach) => coach.toggleAutoplay());
    },
    giveSecondChance: () => analysis.run((coach) => coach.seekSecondChance(page.session.game.record())),
  };
}
