// Rank: the user's function and the three formulas play the same seeds.
import { speakThrough } from "../output/announcements.ts";
import { byId, onAction, reveal, setText } from "../page/dom.ts";
import { formatNumber } from "../words/format.ts";
import { onLanguageChange } from "../words/language.ts";
import { say } from "../words/say.ts";
import type { Bench } from "./bench.ts";
import type { PlayedGame } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";
import { contestants, describeLead, nameOf, showStandings } from "./standings.ts";

const gameCount = 100;
const mostWorkers = 4;

/** The list of games, which follows the chosen player, and the two ways to open one. Returns the way to refresh it. */
function bindGames({ coach }: Bench, games: () => PlayedGame[][]): () => void {
  const player = byId("rank-player", HTMLSelectElement);
  const list = byId("rank-game", HTMLSelectElement);
  const record = (): string => games()[Number(list.value)]?.[player.selectedIndex]?.record ?? "";
  const show = (): void => {
    contestants.forEach((name, index) =>
      setText(player.options[index] ?? player.appendChild(new Option()), nameOf(name)),
    );
    const seeds = Object.keys(games());
    list.length = Math.min(list.length, seeds.length);
    seeds.forEach((seed, place) => {
      const { score = 0, maxTile = 0 } = games()[Number(seed)]?.[player.selectedIndex] ?? {};
      const option = list.options[place] ?? list.appendChild(new Option());
      option.value = seed;
      setText(option, say("workshop.game", { seed, score: formatNumber(score), tile: maxTile }));
    });
  };
  player.addEventListener("change", show);
  onAction("rank-play", () => coach.openLink(record()));
  onAction("rank-review", () => void coach.open(record()));
  return show;
}

export function bindRank(bench: Bench): void {
  const { module, takeOrder, fail } = bench;
  const meter = Object.assign(byId("rank-meter", HTMLProgressElement), { max: gameCount });
  /** By seed, and then by contestant. */
  let games: PlayedGame[][] = [];
  let sandboxes: Sandbox[] = [];
  let depthPlayed = 0;
  const showGames = bindGames(bench, () => games);

  const show = (): void => {
    const played = Object.keys(games).length;
    setText(byId("workshop-rank"), say(sandboxes.length > 0 ? "solve.stop" : "workshop.rank"));
    Object.assign(meter, { hidden: sandboxes.length === 0, value: played });
    byId("ranking").hidden = played === 0;
    if (played === 0) return;
    setText(byId("rank-caption"), say("workshop.played", { number: played, depth: depthPlayed }));
    showStandings(module.standings(), games);
    showGames();
  };
  const stop = (): void => {
    for (const sandbox of sandboxes) sandbox.close();
    sandboxes = [];
    show();
    if (games.length > 0) speakThrough(byId("rank-report"), describeLead(module.standings()));
  };
  const rank = async (): Promise<void> => {
    const { code, depth } = takeOrder();
    const own = Array.from({ length: Math.min(navigator.hardwareConcurrency, mostWorkers) }, () => new Sandbox(code));
    [games, sandboxes, depthPlayed] = [[], own, depth];
    module.clearGames();
    show();
    let nextSeed = 0;
    const playSeeds = async (sandbox: Sandbox): Promise<void> => {
      for (let seed; (seed = nextSeed++) < gameCount;) {
        const played = [];
        for (const name of contestants) played.push(await sandbox.playGame(name, depth, seed));
        const isFirst = games.length === 0;
        played.forEach((game, player) => module.addGame(player, seed, game));
        games[seed] = played;
        show();
        if (isFirst) reveal(byId("rank-verdict"));
      }
    };
    const failure = await Promise.all(own.map(playSeeds)).then(
      () => undefined,
      (error: unknown) => error,
    );
    if (sandboxes !== own) return;
    stop();
    fail(failure);
  };
  onAction("workshop-rank", () => (sandboxes.length > 0 ? stop() : void rank()));
  onLanguageChange(show);
  show();
}
