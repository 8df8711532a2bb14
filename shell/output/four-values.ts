import { setText } from "../page/dom.ts";
import { say } from "../words/say.ts";
import type { Direction } from "../words/vocabulary.ts";

/** Fills a list of `{{fourValues}}`, from values that go clockwise from up. Null is a blocked move, and none blanks the list. */
export function showFourValues(
  list: HTMLElement,
  values: readonly (number | null)[],
  format: (value: number) => string,
): void {
  const highest = Math.max(...values.map((value) => value ?? -Infinity));
  list.classList.toggle("blank", values.length === 0);
  list.querySelectorAll("li").forEach((item, index) => {
    const value = values[index] ?? null;
    const [name, figure] = item.querySelectorAll("span");
    item.classList.toggle("highest", value === highest);
    if (name) setText(name, say(`directionLabel.${item.dataset.direction as Direction}`));
    if (figure) setText(figure, value === null ? "–" : format(value));
  });
}
