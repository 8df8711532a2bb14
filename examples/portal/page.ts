// The portal's page. It talks to the game through <twenty48-game> alone.
import "twenty48/element";
import type { GameMessages, Twenty48Game } from "twenty48/element";
import type { Entry, Submission } from "./leaderboard.ts";

const breakSeconds = 5;
const saveKey = "portal:twenty48";
const practiceBoard = new URLSearchParams(location.search).get("board");

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const game = findGame();
const soundOff = element("sound-off") as HTMLInputElement;
const breakDialog = element("break") as HTMLDialogElement;

function findGame(): Twenty48Game {
  const found = document.querySelector("twenty48-game");
  if (!found) throw new Error("the page has no game");
  return found;
}

function say(id: string, text: string): void {
  element(id).textContent = text;
}

async function api<Answer>(path: string, body?: object): Promise<Answer> {
  const response = await fetch(`api/${path}`, body && { method: "POST", body: JSON.stringify(body) });
  return (await response.json()) as Answer;
}

function reportOutage(): void {
  say("news", "The leaderboard cannot be reached. You can play on, unranked.");
}

// The leaderboard

let rankedSeed: number | undefined;
let movesPlayed = 0;

async function showScores(): Promise<void> {
  const rows = (await api<Entry[]>("scores")).map(({ name, score, maxTile, assisted }, index) => {
    const row = document.createElement("tr");
    for (const text of [index + 1, name, maxTile, score.toLocaleString() + (assisted ? "*" : "")]) {
      row.insertCell().textContent = String(text);
    }
    return row;
  });
  element("scores").replaceChildren(...rows);
}

/** A slow answer must not take away a game that has begun meanwhile, unless the player asked for a new one. */
async function startRankedGame({ asked }: { asked: boolean }): Promise<void> {
  const { seed } = await api<{ seed: number }>("seeds", {});
  if (movesPlayed > 0 && !asked) return;
  rankedSeed = seed;
  game.newGame(seed);
}

async function submitScore(record: string): Promise<void> {
  const answer = await api<Submission>("scores", { name: (element("name") as HTMLInputElement).value, record });
  if ("error" in answer) say("news", `Not ranked: ${answer.error}.`);
  else say("news", `${answer.score} points, verified: ${answer.rank ? `rank ${answer.rank}` : "below the top ten"}.`);
  await showScores();
}

function followGame({ score, best, moves, seed, practice }: GameMessages["score"]): void {
  movesPlayed = moves;
  const ranked = seed === rankedSeed && !practice;
  say("standing", `${ranked ? "Ranked" : "Unranked"} game: ${score} points, best ${best}`);
  // The first game, New game and Play again choose their own seed, so give them one of ours.
  if (moves === 0 && !ranked && !practiceBoard) startRankedGame({ asked: false }).catch(reportOutage);
}

game.addEventListener("score", ({ detail }) => followGame(detail));
game.addEventListener("win", ({ detail }) => say("news", `2048 in ${detail.moves} moves. Play on to rank.`));
game.addEventListener("over", ({ detail }) => void submitScore(detail.record).catch(reportOutage));

element("new-game").addEventListener("click", () => {
  game.focus();
  startRankedGame({ asked: true }).catch(reportOutage);
});

// A sandboxed frame has no storage, so the portal keeps the best score and the settings.

game.addEventListener("save", ({ detail }) => {
  try {
    localStorage.setItem(saveKey, detail.data);
  } catch {
    say("news", "Your best score cannot be kept in this browser.");
  }
});

function savedData(): string | null {
  try {
    return localStorage.getItem(saveKey);
  } catch {
    return null;
  }
}

game.addEventListener("ready", ({ detail }) => {
  say("version", `twenty48 ${detail.version}`);
  const data = savedData();
  if (data) game.load(data);
  game.mute(soundOff.checked);
  void game.getState().then(followGame);
});
game.addEventListener("error", ({ detail }) => say("news", `The game has a problem: ${detail.message}`));

// A break, as for an advertisement

let breakTimer: number | undefined;

async function takeBreak(): Promise<void> {
  game.pause();
  game.mute(true);
  breakDialog.showModal();
  breakTimer = window.setTimeout(() => breakDialog.close(), breakSeconds * 1000);
  say("break-text", `Your ${(await game.getState()).score} points are safe. Back in ${breakSeconds} seconds.`);
}

breakDialog.addEventListener("close", () => {
  clearTimeout(breakTimer);
  game.mute(soundOff.checked);
  game.resume();
  game.focus();
});
element("take-break").addEventListener("click", () => void takeBreak());
soundOff.addEventListener("change", () => game.mute(soundOff.checked));

// `start` and `stop` are what a portal's SDK wants for its figures.
game.addEventListener("start", () => say("activity", "Playing"));
game.addEventListener("stop", () => say("activity", "Idle"));

// Practice has the coach. Ranked play does without its autoplay and its daily seed.
game.board = practiceBoard;
game.hide = practiceBoard ? null : "coach";
game.src = "game/index.html";
showScores().catch(reportOutage);
