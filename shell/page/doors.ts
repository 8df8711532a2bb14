// Every way into a part that the first move does not wait for.
import type * as coach from "../coach/coach.ts";
import type * as reader from "../coach/reader.ts";
import type * as endgames from "../endgames/endgames.ts";
import type * as licences from "../more/licences.ts";
import type * as more from "../more/more.ts";
import { showProblem } from "../output/notice.ts";
import type * as practice from "../practice/practice.ts";
import { message } from "../words/say.ts";
import type * as workshop from "../workshop/workshop.ts";
import type { Dialogs } from "./dialogs.ts";
import { onAction } from "./dom.ts";
import type { Page } from "./page.ts";
import { offers, parameters } from "./parameters.ts";
import { absenceIn, keepTrying, loadPart } from "./parts/load.ts";
import { replayFragment } from "./share.ts";

type Enter<Part> = (use: (part: Part, button?: HTMLElement) => unknown, button?: HTMLElement) => void;

/** Returns the way to use a part once it is there. Its button is busy meanwhile, and a failure is told. */
function doorTo<Part>(load: () => Promise<Part>, dialogs: Dialogs, isCoach = false): Enter<Part> {
  const fail = (error: unknown): void => {
    dialogs.closeAll();
    const offline = isCoach ? "problem.coachFailed" : "problem.partFailed";
    showProblem([message(absenceIn(error) === "outdated" ? "problem.outdated" : offline)]);
  };
  return (use, button) => {
    button?.setAttribute("aria-busy", "true");
    void load()
      .finally(() => button?.removeAttribute("aria-busy"))
      .then((part) => use(part, button), fail);
  };
}

function onActions<Part>(enter: Enter<Part>, uses: Record<string, Parameters<Enter<Part>>[0]>): void {
  for (const [action, use] of Object.entries(uses)) onAction(action, (button) => enter(use, button));
}

/** It needs no game, and How to play opens without one. */
export function bindLicencesDoor(dialogs: Dialogs): void {
  const enter = doorTo(() => loadPart<typeof licences.start>("licences"), dialogs);
  onActions(enter, { licences: () => dialogs.open("licences") });
}

function loadMore(page: Page): Promise<more.More> {
  return loadPart<typeof more.start>("more", page);
}

function bindMoreDoor(page: Page): void {
  const load = (): Promise<more.More> => loadMore(page);
  onActions(doorTo(load, page.dialogs), {
    more: (part) => part.openMenu(),
    share: (part, button) => part.share(button?.dataset.finished),
    "share-line": (part, button) => part.shareLine(button?.dataset.line ?? "", button?.dataset.query ?? ""),
  });
  // Early in a game, so that it is there for the result even if the connection goes. Only it knows of earlier tries.
  let isWanted = false;
  const want = ({ moves, day, toBeat }: Page["session"]["view"]): void => {
    if (!isWanted && (isWanted = moves + day + toBeat > 0 || page.settings.get("clock"))) keepTrying(load);
  };
  page.session.subscribe(({ view, news }) => {
    want(view);
    if (news.won || news.over) load().catch(() => undefined);
  });
  page.settings.subscribe(() => want(page.session.view));
  want(page.session.view);
}

function contentOf(transfer: DataTransfer | null): string | Blob {
  return transfer?.files[0] ?? transfer?.getData("text/plain") ?? "";
}

function bindCoachDoors(page: Page): void {
  const usualLevel = (): Promise<string> => loadMore(page).then((part) => part.usualLevel());
  const load = (): Promise<coach.Coach> =>
    loadPart<typeof coach.start>("coach", page, usualLevel, () => loadPart<typeof reader.start>("reader"));
  const enter = doorTo(load, page.dialogs, true);
  const open = (input: string | Blob): void => {
    if (input && !page.session.view.pausedByHost) enter((part) => part.open(input));
  };
  const openLinkedReplay = (): void => {
    const link = location.href;
    if (location.hash.startsWith(replayFragment)) enter((part) => part.openLink(link));
  };
  onActions(enter, {
    coach: (part) => part.openMenu(),
    review: (part) => part.reviewThisGame(),
    "second-chance": (part) => part.giveSecondChance(),
    solve: (part) => part.solveGame(),
  });
  if (!PORTAL) {
    const enterWorkshop = doorTo(() => loadPart<typeof workshop.start>("workshop", page, load), page.dialogs);
    onActions(enterWorkshop, { workshop: (open) => open() });
  }
  addEventListener("drop", (event) => open(contentOf(event.dataTransfer)));
  document.addEventListener("paste", (event) => {
    const content = contentOf(event.clipboardData);
    // One number is for the editor's cell that has the focus.
    if (event.target instanceof HTMLInputElement && typeof content === "string" && /^\s*\d{1,6}\s*$/.test(content))
      return;
    event.preventDefault();
    open(content);
  });
  addEventListener("hashchange", openLinkedReplay);
  openLinkedReplay();
}

function bindPracticeDoors(page: Page): void {
  const enter = doorTo(() => loadPart<typeof practice.start>("practice", page), page.dialogs, true);
  onActions(enter, {
    practice: (part) => part.showSets(),
    "first-lesson": (part) => part.startLesson(),
    drills: (part, button) => part.startDrills(button?.dataset.drills ?? ""),
    puzzle: (part) => part.startPuzzle(""),
  });
  const { puzzle } = parameters;
  if (puzzle !== null && offers("daily")) enter((part) => part.startPuzzle(puzzle));

  const enterEndgames = doorTo(() => loadPart<typeof endgames.start>("endgames", page), page.dialogs);
  onActions(enterEndgames, { endgame: (open, button) => open(button?.dataset ?? {}) });
  const { endgame, formation } = parameters;
  if (endgame !== null) enterEndgames((open) => open({ board: endgame, formation: formation ?? "" }));
}

export function bindDoors(page: Page): void {
  // By default a dropped file replaces the page, and the game with it.
  for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
  bindMoreDoor(page);
  if (!offers("coach")) return;
  bindCoachDoors(page);
  bindPracticeDoors(page);
}
