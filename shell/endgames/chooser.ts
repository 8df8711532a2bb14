// The dialog in which a formation and a goal are chosen.
import { showTiles } from "../output/tile-cells.ts";
import { copyField } from "../page/clipboard.ts";
import { byId, onAction, setText } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import { offers } from "../page/parameters.ts";
import { linkTo } from "../page/share.ts";
import { formatNumber, formatPercent } from "../words/format.ts";
import { onLanguageChange } from "../words/language.ts";
import { type Code, say, sentences } from "../words/say.ts";
import type { EndgamesModule } from "./module.ts";
import type { Solver } from "./solver.ts";
import type { Training } from "./training.ts";

const formations = ["snake", "perimeter", "double-perimeter", "t"];

const goal = (): number => Number(byId("endgames-goal", HTMLSelectElement).value);

function showOffer(card: Element, formation: string, offer: ReturnType<EndgamesModule["offer"]>): void {
  const { picture, target, halfTile, mostFreeSum, tries, made, moves, bestMoves } = offer;
  const texts = [
    say(`formation.${formation}` as Code),
    sentences(
      say("endgame.task", { tile: target }),
      say(`formationRule.${formation}` as Code),
      halfTile > 0 && say("endgame.fromHalf", { tile: halfTile }),
      mostFreeSum > 0 && say("endgame.clutterLimit", { sum: mostFreeSum }),
    ),
    moves > 0
      ? say("endgame.results", {
          made: formatNumber(made),
          tries: formatNumber(tries),
          percent: formatPercent(bestMoves / moves),
        })
      : "",
  ];
  card.querySelectorAll("button, small").forEach((part, place) => setText(part, texts[place] ?? ""));
  const table = card.querySelector("table");
  if (table) showTiles(table, picture);
}

function bindLinks({ host }: Page, training: Training): () => void {
  const field = byId("endgames-links", HTMLTextAreaElement);
  onAction("endgames-copy", () => {
    field.hidden = false;
    void copyField(field, byId("endgames-report"));
  });
  return () => {
    const { misses = [], attempt } = training.update ?? {};
    const boards = misses.length > 0 || !attempt ? misses : [{ formation: attempt.formation, board: attempt.start }];
    field.value = boards
      .map(({ formation, board }) => linkTo(host, `?endgame=${board}&formation=${formation}`))
      .join("\n");
    field.hidden = true;
    setText(byId("endgames-report"), "");
    byId("endgames-copy").hidden = boards.length === 0;
    setText(
      byId("endgames-copy"),
      misses.length > 0 ? say("endgame.copyMisses", { number: misses.length }) : say("endgame.copyStart"),
    );
  };
}

/** Returns the way to open it. */
export function bindChooser(page: Page, solver: Solver, training: Training): () => Promise<void> {
  const { dialogs, pieces } = page;
  const list = byId("endgames-formations");
  const pattern = list.removeChild(list.firstElementChild as Element);
  const cards = formations.map((formation) => {
    const card = list.appendChild(pattern.cloneNode(true) as HTMLElement);
    card.querySelector("small")?.setAttribute("id", `formation-${formation}`);
    card.querySelector("button")?.setAttribute("aria-describedby", `formation-${formation}`);
    card.querySelector("button")?.setAttribute("data-formation", formation);
    return { card, formation };
  });
  const showLinks = !PORTAL && offers("share") ? bindLinks(page, training) : undefined;
  const show = (then?: () => void): Promise<void> =>
    solver.use(async (trainer) => {
      for (const { card, formation } of cards)
        showOffer(card, formation, await trainer.offer(formation, goal(), pieces.all.endgames ?? []));
      showLinks?.();
      then?.();
    });
  const refresh = (): void => {
    if (dialogs.isOpen("endgames")) void show();
  };

  byId("endgames-goal").addEventListener("change", refresh);
  pieces.subscribe(refresh);
  onLanguageChange(refresh);
  onAction(
    "endgames-start",
    ({ dataset: { formation = "" } }) => void training.start((trainer) => trainer.prepare(formation, goal())),
  );
  return () =>
    show(() => {
      dialogs.close("practice");
      dialogs.open("endgames");
    });
}
