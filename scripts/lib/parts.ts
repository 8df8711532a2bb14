// What each of the site's scripts is made of. A part's entry exports `start`, and imports the rest as "embed:NAME".

export interface Recipe {
  /** These four are within shell/. */
  entry: string;
  markup?: string;
  style?: string;
  worker?: string;
  /** Its module in web/. */
  wasm?: string;
  /** The English that it can say, by section or by code, apart from what its markup or the shell has. */
  words: string[];
  isNotForPortals?: true;
}

/** tests/node/words.test.mjs checks each list of words against the sources. */
export const shell = {
  entry: "page/main.ts",
  words: [
    ...["announce", "direction", "hint", "hintSource", "notice", "problem"],
    ...["abandon.waiting", "page.empty", "page.loadFailed", "page.title", "settings.languageFailed"],
    ...["result.autoplay", "result.newBest", "result.over", "result.practice", "result.won", "result.wonAndOver"],
  ],
} satisfies Recipe;

export const parts: Record<string, Recipe> = {
  game: {
    entry: "page/parts/game.ts",
    words: ["notation", "challenge.ignored", "challenge.badScore", "challenge.badTiles"],
  },
  canvas: { entry: "output/board-canvas.ts", wasm: "canvas", words: [] },
  remote: { entry: "input/remote.ts", words: [] },
  engine: { entry: "engine/crew.ts", worker: "engine/worker.ts", wasm: "engine", words: ["reason"] },
  coach: {
    entry: "coach/coach.ts",
    markup: "coach/*.html",
    style: "coach/coach.css",
    wasm: "coach",
    words: [
      ...["autoplay", "coach", "counted", "directionLabel", "engineDelay", "fault", "grade", "guided", "habit"],
      ...[
        "instead",
        "lessons",
        "level",
        "menu",
        "mistakes",
        "playback",
        "rating",
        "read",
        "reason",
        "record",
        "review",
        "show",
        "solve",
      ],
      ...["endgameEnd", "formation", "formula", "page.cancel", "share.copied", "share.copyByHand"],
    ],
  },
  more: {
    entry: "more/more.ts",
    markup: "more/dialogs.html",
    style: "more/more.css",
    wasm: "stats",
    words: ["backup", "challenge", "clock", "daily", "goal", "more", "record", "share", "stats", "menu.gameInBrief"],
  },
  practice: {
    entry: "practice/practice.ts",
    markup: "practice/*.html",
    style: "practice/practice.css",
    wasm: "practice",
    words: ["drill", "firstLesson", "practice", "puzzle", "reason", "scenario"],
  },
  reader: { entry: "coach/reader.ts", worker: "coach/reader-worker.ts", wasm: "reader", words: ["read", "record"] },
  endgames: {
    entry: "endgames/endgames.ts",
    markup: "endgames/*.html",
    style: "endgames/endgames.css",
    worker: "endgames/worker.ts",
    wasm: "endgames",
    words: [
      "directionLabel",
      "endgame",
      "formation",
      "formationRule",
      "practice.row",
      "practice.left",
      "show.title",
      "solve.stop",
      "solve.cell",
      "share.copied",
      "share.copyByHand",
    ],
  },
  workshop: {
    entry: "workshop/workshop.ts",
    markup: "workshop/*.html",
    style: "workshop/workshop.css",
    worker: "workshop/worker.ts",
    wasm: "workshop",
    words: ["directionLabel", "formula", "player", "workshop", "solve.stop"],
    isNotForPortals: true,
  },
  licences: { entry: "more/licences.ts", markup: "more/licences.html", words: [] },
};
