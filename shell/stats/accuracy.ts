// The coach and the statistics are in different files of the site, so they meet through an event.
const type = "twenty48:accuracy";

/**
 * Tells the statistics that a review is complete. `record` is the text that the game module gave for the game, and
 * `accuracy` is from 0 to 100. A game that the statistics do not count is ignored, and a second review replaces the first.
 */
export function noteAccuracy(record: string, accuracy: number): void {
  dispatchEvent(new CustomEvent(type, { detail: [record, accuracy] }));
}

export function onAccuracy(listener: typeof noteAccuracy): void {
  addEventListener(type, (event) => listener(...(event as CustomEvent<Parameters<typeof noteAccuracy>>).detail));
}
