/** In milliseconds: how long an SDK may take to start an advert, and then to end it. */
const toStart = 8000;
const toEnd = 90_000;

/** Holds the game from the request to the end. A silent SDK is given up on, but an advert that starts late is obeyed. */
export function holdForAdvert(show: (started: () => void) => Promise<unknown>, hold: (held: boolean) => void): void {
  let timer = 0;
  let hasEnded = false;
  const holdFor = (milliseconds: number): void => {
    if (hasEnded) return;
    clearTimeout(timer);
    timer = window.setTimeout(() => hold(false), milliseconds);
    hold(true);
  };
  const end = (): void => {
    hasEnded = true;
    clearTimeout(timer);
    hold(false);
  };
  holdFor(toStart);
  // Once the game has finished telling of its new board.
  Promise.resolve()
    .then(() => show(() => holdFor(toEnd)))
    .then(end, end);
}
