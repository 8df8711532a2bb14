// node tests/bench/review.ts [--games N] [--expert-games N] [--effort E] [--seed N]: whether the review judges rightly.
// Run scripts/build first.
import { parseArgs } from "node:util";
import type { Effort } from "twenty48";
import type { Game } from "../../examples/records.ts";
import * as games from "./review-games.ts";

const { values: options } = parseArgs({
  options: {
    games: { type: "string", default: "20" },
    "expert-games": { type: "string", default: "4" },
    effort: { type: "string", default: "fast" },
    seed: { type: "string", default: "5000" },
  },
});
const expert = { player: "expert", effort: options.effort as Effort } as const;

const round = (value: number): number => Number(value.toFixed(1));
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function playAll(count: string, choose: games.Chooser): ReturnType<typeof games.play>[] {
  return Array.from({ length: Number(count) }, (_, index) => games.play(Number(options.seed) + index, choose));
}

function judged(played: Game[]): Record<string, number> {
  const reviews = played.map((game) => games.review(game, expert.effort));
  const accuracies = reviews.map(({ accuracy }) => accuracy);
  const moves = sum(reviews.map((review) => review.moves));
  const grades = reviews.flatMap(({ mistakes }) => mistakes.map(({ grade }) => grade));
  const inThousand = (grade: string): number => round((1000 * grades.filter((each) => each === grade).length) / moves);
  return {
    games: played.length,
    moves,
    accuracy: round(sum(accuracies) / played.length),
    lowest: round(Math.min(...accuracies)),
    highest: round(Math.max(...accuracies)),
    "inaccuracies/1000": inThousand("inaccuracy"),
    "mistakes/1000": inThousand("mistake"),
    "blunders/1000": inThousand("blunder"),
  };
}

const expertGames = playAll(options["expert-games"], games.player(expert));
console.log("Accuracy by player");
console.table({
  random: judged(playAll(options.games, games.randomPlayer)),
  greedy: judged(playAll(options.games, games.player({ player: "greedy" }))),
  corner: judged(playAll(options.games, games.player({ player: "corner" }))),
  expert: judged(expertGames),
});

/** How the review grades deadly moves, planted in the expert's games at up to 300 places. */
function planted(): object {
  const candidates = expertGames.flatMap(({ positions, actions }) =>
    positions.flatMap((position, index) => {
      const blunder = games.deadlyMove(position, actions[index] ?? 0);
      return blunder === undefined ? [] : [{ seed: 0, help: 0, start: games.codeOf(position), actions: [blunder] }];
    }),
  );
  const chosen = candidates.filter((_, index) => index % Math.ceil(candidates.length / 300) === 0);
  const grades = chosen.map((game) => games.review(game, expert.effort).mistakes[0]?.grade ?? "missed");
  const count = (grade: string): [string, number] => [grade, grades.filter((each) => each === grade).length];
  return { planted: grades.length, ...Object.fromEntries(["blunder", "mistake", "inaccuracy", "missed"].map(count)) };
}

console.log("Planted blunders");
console.table({ deadly: planted() });
