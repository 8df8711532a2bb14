import type { Dialogs } from "./dialogs.ts";
import { isFramed, onAction } from "./dom.ts";
import { parameters } from "./parameters.ts";
import type { Session } from "./session.ts";
import { type Message, message } from "../words/say.ts";

export type StartGame = (seed?: number, practiceBoard?: string) => void;

/** Returns the way for a player to start a game, which asks first when a long one would be lost. */
export function bindNewGame(session: Session, dialogs: Dialogs): StartGame {
  let start = (): void => undefined;
  const startGame: StartGame = (seed, practiceBoard) => {
    start = () => {
      dialogs.closeAll();
      session.newGame(seed, practiceBoard);
    };
    if (session.view.worthKeeping) dialogs.open("abandon");
    else start();
  };
  onAction("new-game", () => startGame());
  onAction("abandon", () => start());
  session.subscribe(({ news }) => {
    if (news.newGame) dialogs.close("abandon");
  });
  return startGame;
}

/** The browser asks before a long game is left. In a frame, that would hold up the host's own links. */
export function askBeforeLeaving(session: Session): void {
  if (isFramed) return;
  const ask = (event: BeforeUnloadEvent): void => {
    event.preventDefault();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Chrome before 119 heeds only this.
    event.returnValue = true;
  };
  // Only while it is needed, since a listener can keep the page out of the back-forward cache.
  session.subscribe(({ view }) => {
    if (view.worthKeeping) addEventListener("beforeunload", ask);
    else removeEventListener("beforeunload", ask);
  });
}

/** Starts the game that the page's address asks for, and returns what was wrong with the address. */
export function startFirstGame(session: Session): Message[] {
  const problems: Message[] = [];
  const checked = (name: "seed" | "board", errorIn: (text: string) => Message | undefined): string | undefined => {
    const text = parameters[name];
    if (text === null) return undefined;
    const error = errorIn(text);
    if (error) problems.push(message("problem.ignoredParameter", { name, cause: error }));
    return error ? undefined : text;
  };
  const { game } = session;
  const seed = checked("seed", (text) => game.seedError(text));
  const board = checked("board", (text) => game.practiceBoardError(text));
  const dailySeed = parameters.daily ? game.dailySeed(Date.now()) : undefined;
  session.newGame(seed === undefined ? dailySeed : Number(seed), board);
  return problems;
}
