// The portal's page. It talks to the game through <twenty48-game> alone.
import "twenty48/element";
import type { GameMessages, Twenty48Game } from "twenty48/element";
import type { Entry, Submission } from "./leaderboard.ts";

const breakSeconds = 5;
const nameKey = "portal:name";

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const game = document.querySelector("twenty48-game") as Twenty48Game;
const playerName = element("name") as HTMLInputElement;
const soundOff = element("sound-off") as HTMLInputElement;
const breakDialog = element("break") as HTMLDialogElement;

// A link that a player has shared comes back here, and asks for a game that is not the leaderboard's.
const query = new URLSearchParams(location.search);
const isFreePlay =
  location.hash !== "" || ["free", "board", "seed", "daily", "endgame"].some((name) => query.has(name));

function say(id: string, text: string): void {
  element(id).textContent = text;
}

async function api<Answer>(path: string, body?: object): Promise<Answer> {
  const response = await fetch(`api/${path}`, body && { method: "POST", body: JSON.stringify(body) });
  if (response.status >= 500) throw new Error(`the server answered ${response.status}`);
  return (await response.json()) as Answer;
}

function reportOutage(): void {
  say("news", "The leaderboard cannot be reached. You can play on, unranked.");
}

// The leaderboard

let rankedSeed: number | undefined;
let movesAtStake = 0;
let isWorthKeeping = false;
let unsentRecord = "";

async function showScores(): Promise<void> {
  const rows = (await api<Entry[]>("scores")).map(({ name, score, maxTile, assisted }, index) => {
    const row = document.createElement("tr");
    for (const text of [index + 1, name, maxTile, score.toLocaleString() + (assisted ? "*" : "")]) {
      row.insertCell().textContent = String(text);
    }
    return row;
  });
  element("scores").replaceChildren(...rows);
  element("no-scores").hidden = rows.length > 0;
}

/** `newGame` asks nobody, so a slow answer must not take away a game that has begun meanwhile. */
async function startRankedGame(): Promise<void> {
  const movesBefore = movesAtStake;
  const { seed } = await api<{ seed: number }>("seeds", {});
  if (movesAtStake > movesBefore) return;
  rankedSeed = seed;
  game.newGame(seed);
}

async function submitScore(record: string): Promise<void> {
  element("send-again").hidden = true;
  const answer = await api<Submission>("scores", { name: playerName.value, record }).catch(() => undefined);
  if (!answer) {
    unsentRecord = record;
    element("send-again").hidden = false;
    say("news", "Your score did not reach the leaderboard.");
  } else if ("error" in answer) {
    say("news", `Not ranked: ${answer.error}.`);
  } else {
    const place = answer.rank ? `rank ${answer.rank}` : "below the top ten";
    say("news", `${answer.score.toLocaleString()} points, verified: ${place}.`);
    await showScores().catch(reportOutage);
  }
}

function followGame({ score, best, moves, seed, practice, daily, waiting, worthKeeping }: GameMessages["score"]): void {
  // During an exercise the player's own game waits, and a new game would replace both.
  movesAtStake = waiting?.moves ?? moves;
  isWorthKeeping = worthKeeping;
  const ranked = seed === rankedSeed && !practice;
  const kind = ranked ? "Ranked" : "Unranked";
  say("standing", `${kind} game: ${score.toLocaleString()} points, best ${best.toLocaleString()}`);
  // The first game, New game and Play again choose a seed at random, so give them one of ours.
  if (moves === 0 && !ranked && !practice && !daily && !isFreePlay) startRankedGame().catch(reportOutage);
}

game.addEventListener("score", ({ detail }) => followGame(detail));
game.addEventListener("win", ({ detail }) => {
  if (detail.seed === rankedSeed) say("news", `2048 in ${detail.moves} moves. Your score ranks when the game ends.`);
});
game.addEventListener("over", ({ detail }) => {
  movesAtStake = 0;
  if (detail.practice) say("news", "Not ranked: a practice game never ranks.");
  else if (detail.seed !== rankedSeed) say("news", "That game was unranked.");
  else void submitScore(detail.record);
});
element("send-again").addEventListener("click", () => void submitScore(unsentRecord));

// The board is never stored, and a framed game leaves it to its host to ask before a long one is lost.

element("new-game").addEventListener("click", () => {
  if (isWorthKeeping && !confirm("Give up this game?")) return;
  game.focus({ preventScroll: true });
  startRankedGame().catch(reportOutage);
});
addEventListener("beforeunload", (event) => {
  if (isWorthKeeping) event.preventDefault();
});

// A break, as for an advertisement. The pause holds input and sound.

let breakTimer: number | undefined;

async function takeBreak(): Promise<void> {
  game.pause();
  breakDialog.showModal();
  breakTimer = window.setTimeout(() => breakDialog.close(), breakSeconds * 1000);
  const { score } = await game.getState();
  say("break-text", `Your ${score.toLocaleString()} points are safe. Back in ${breakSeconds} seconds.`);
}

breakDialog.addEventListener("close", () => {
  clearTimeout(breakTimer);
  game.resume();
  game.focus({ preventScroll: true });
});
element("take-break").addEventListener("click", () => void takeBreak());
soundOff.addEventListener("change", () => game.mute(soundOff.checked));

// `start` and `stop` are what a portal's SDK wants for its figures.
game.addEventListener("start", () => say("activity", "Playing"));
game.addEventListener("stop", () => say("activity", "Idle"));

game.addEventListener("error", ({ detail }) => say("news", `The game has a problem: ${detail.message}`));
game.addEventListener("ready", ({ detail }) => {
  say("version", `twenty48 ${detail.version}`);
  game.mute(soundOff.checked);
  void game.getState().then(followGame);
  if (document.activeElement === document.body) game.focus({ preventScroll: true });
});

// Free play has the coach. Ranked play does without its advice and its autoplay.
game.hide = isFreePlay ? null : "coach";
// Attributes outrank the same parameters in `src`, so a link cannot choose these two.
game.origin = origin;
game.share = location.pathname;
game.src = `game/index.html${location.search}${location.hash}`;
addEventListener("hashchange", () => location.reload());
showScores().catch(reportOutage);

try {
  playerName.value = localStorage.getItem(nameKey) ?? "";
  playerName.addEventListener("change", () => localStorage.setItem(nameKey, playerName.value));
} catch {
  // The element reports blocked storage.
}
