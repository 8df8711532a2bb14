// Every way into the coach, which is loaded the first time that one is taken.
import type { Coach, CoachContext } from "./context.ts";
import { onAction } from "../page/dom.ts";
import { showProblem } from "../output/notice.ts";
import { offers } from "../page/parameters.ts";
import { loadPart } from "../page/parts/load.ts";
import { replayFragment } from "../page/share.ts";
import { message } from "../words/say.ts";

function contentOf(transfer: DataTransfer | null): string | Blob {
  return transfer?.files[0] ?? transfer?.getData("text/plain") ?? "";
}

export function bindCoachDoor(context: CoachContext): void {
  // By default a dropped file replaces the page, and the game with it.
  for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
  if (!offers("coach")) return;

  let loading: Promise<Coach> | undefined;
  const enter = async (use: (coach: Coach) => unknown, button?: HTMLElement): Promise<void> => {
    button?.setAttribute("aria-busy", "true");
    loading ??= loadPart("coach").then((start) => start(context));
    const coach = await loading.catch(() => (loading = undefined));
    button?.removeAttribute("aria-busy");
    if (coach) {
      use(coach);
    } else {
      context.dialogs.closeAll();
      showProblem(message("problem.coachFailed"));
    }
  };
  const open = (input: string | Blob): void => {
    if (input && !context.session.view.pausedByHost) void enter((coach) => coach.open(input));
  };
  const openLinkedReplay = (): void => {
    const link = location.href;
    if (location.hash.startsWith(replayFragment)) void enter((coach) => coach.openLink(link));
  };

  onAction("coach", (button) => void enter((coach) => coach.openMenu(), button));
  onAction("review", (button) => void enter((coach) => coach.reviewThisGame(), button));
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
