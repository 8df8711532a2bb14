/** Rings the tiles that a sentence speaks of, in a `.square`. Bit n of `cells` is cell n. */
export function lightCells(square: HTMLElement, cells: number): void {
  if (Number(square.dataset.lit ?? 0) === cells) return;
  square.dataset.lit = String(cells);
  for (const ring of square.querySelectorAll(":scope > .light")) ring.remove();
  for (let cell = 0; cell < 16; cell++) {
    if (!((cells >> cell) & 1)) continue;
    const ring = square.appendChild(Object.assign(document.createElement("div"), { className: "light" }));
    ring.style.setProperty("--row", String(cell >> 2));
    ring.style.setProperty("--column", String(cell & 3));
  }
}
