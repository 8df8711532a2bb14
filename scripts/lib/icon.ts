// The icon: the logo's "48" on a 2048 tile. One list of strokes, on a canvas 100 wide, gives the SVG and the PNGs.
import { PNG } from "pngjs";

type Line = [fromX: number, fromY: number, toX: number, toY: number];
type Ring = [x: number, y: number, radius: number];

export const tileColour = "#ffc933";
const inkColour = "#171a33";
const cornerRadius = 22;
const strokeWidth = 9;
const four: Line[] = [
  [38, 69, 38, 31],
  [38, 31, 18, 59],
  [18, 59, 45, 59],
];
const eight: Ring[] = [
  [69, 39.5, 9],
  [69, 59, 10.5],
];

export function iconSvg(): string {
  const lines = four.map(([fromX, fromY, toX, toY]) => `M${fromX} ${fromY}L${toX} ${toY}`).join("");
  const rings = eight.map(([x, y, radius]) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`).join("");
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">` +
    `<rect width="100" height="100" rx="${cornerRadius}" fill="${tileColour}"/>` +
    `<g fill="none" stroke="${inkColour}" stroke-width="${strokeWidth}" stroke-linecap="round">` +
    `<path d="${lines}"/>${rings}</g></svg>\n`
  );
}

function distanceToLine([fromX, fromY, toX, toY]: Line, x: number, y: number): number {
  const [across, down] = [toX - fromX, toY - fromY];
  const along = clamp(((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2));
  return Math.hypot(x - fromX - along * across, y - fromY - along * down);
}

/** Negative inside the figures. */
function distanceToInk(x: number, y: number): number {
  const toRings = eight.map(([ringX, ringY, radius]) => Math.abs(Math.hypot(x - ringX, y - ringY) - radius));
  return Math.min(...four.map((line) => distanceToLine(line, x, y)), ...toRings) - strokeWidth / 2;
}

function distanceToTile(x: number, y: number): number {
  const past = (place: number): number => Math.max(Math.abs(place - 50) - 50 + cornerRadius, 0);
  return Math.hypot(past(x), past(y)) - cornerRadius;
}

function clamp(share: number): number {
  return Math.min(Math.max(share, 0), 1);
}

/** A maskable icon fills its canvas, and keeps the figures inside the circle that every launcher shows. */
export function iconPng(size: number, maskable: boolean): Buffer {
  const png = new PNG({ width: size, height: size });
  const tile = Buffer.from(tileColour.slice(1), "hex");
  const ink = Buffer.from(inkColour.slice(1), "hex");
  const pixelsAUnit = (size / 100) * (maskable ? 0.8 : 1);
  const placeOf = (index: number): number => 50 + (index + 0.5 - size / 2) / pixelsAUnit;
  for (let pixel = 0; pixel < size * size; pixel++) {
    const [x, y] = [placeOf(pixel % size), placeOf(Math.floor(pixel / size))];
    const inked = clamp(0.5 - distanceToInk(x, y) * pixelsAUnit);
    tile.forEach((under, channel) => {
      png.data[4 * pixel + channel] = Math.round(under + (ink.readUInt8(channel) - under) * inked);
    });
    png.data[4 * pixel + 3] = maskable ? 255 : Math.round(255 * clamp(0.5 - distanceToTile(x, y) * pixelsAUnit));
  }
  return PNG.sync.write(png, { deflateStrategy: 0, filterType: 0 });
}
