import type { Review } from "../../build/wasm/web/stats.cjs";
import { byId, setText } from "../page/dom.ts";
import { formatDate, formatNumber, formatPercent } from "../words/format.ts";
import { say } from "../words/say.ts";

function shape(name: string, attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  return element;
}

/** A dot for each reviewed game, and a line through those of each kind. */
function plot(reviews: Review[], lowest: number): SVGElement[] {
  const dots = reviews.map(({ accuracy, aided, older }, index) => ({
    kind: `${aided ? "aided" : "unaided"}${older ? " older" : ""}`,
    x: `${(100 * (index + 0.5)) / reviews.length}%`,
    y: `${(100 * (100 - accuracy)) / (100 - lowest)}%`,
  }));
  const lines = dots.flatMap(({ kind, x, y }, index) => {
    const next = dots.slice(index + 1).find((dot) => dot.kind === kind);
    return next ? shape("line", { class: kind, x1: x, y1: y, x2: next.x, y2: next.y }) : [];
  });
  const r = reviews.length > 25 ? "2.5" : "4";
  return [...lines, ...dots.map(({ kind, x, y }) => shape("circle", { class: kind, cx: x, cy: y, r }))];
}

/** Accuracy over time, as a picture and as a list. */
export function showAccuracy(reviews: Review[]): void {
  byId("accuracy-figure").hidden = reviews.length === 0;
  byId("accuracy-older").hidden = !reviews.some(({ older }) => older);
  const last = reviews.at(-1);
  setText(
    byId("accuracy-caption"),
    last
      ? say("stats.reviewed", { count: formatNumber(reviews.length), latest: formatPercent(last.accuracy / 100) })
      : say("stats.noReviews"),
  );

  const lowest = Math.min(90, ...reviews.map(({ accuracy }) => accuracy - (accuracy % 10)));
  setText(byId("accuracy-top"), formatPercent(1));
  setText(byId("accuracy-bottom"), formatPercent(lowest / 100));
  byId("accuracy-chart")
    .querySelector("svg")
    ?.replaceChildren(...plot(reviews, lowest));
  byId("accuracy-list").replaceChildren(
    ...reviews.map(({ at, accuracy, aided, older }) => {
      const values = { date: formatDate(at), accuracy: formatPercent(accuracy / 100) };
      const entry = say(aided ? "stats.aidedReview" : "stats.unaidedReview", values);
      const textContent = older ? say("stats.olderReview", { entry }) : entry;
      return Object.assign(document.createElement("li"), { textContent });
    }),
  );
}
