// The icon: four tiles that grow towards a corner. One list of shapes gives both the SVG and the PNGs.
import { PNG } from "pngjs";

/** A rounded square on a canvas 100 wide. */
interface Square {
  x: number;
  y: number;
  side: number;
  radius: number;
  colour: string;
}

export const backgroundColour = "#1d2333";
const tileColours = ["#7fd1c7", "#e8eef5", "#ffb627", "#f2705b"];

/** A maskable icon fills its canvas and keeps the tiles inside the circle that every launcher shows. */
function shapes(maskable: boolean): Square[] {
  const margin = maskable ? 21 : 13;
  const gap = maskable ? 4 : 6;
  const side = (100 - 2 * margin - gap) / 2;
  const tiles = tileColours.map((colour, cell) => ({
    x: margin + (cell % 2) * (side + gap),
    y: margin + Math.floor(cell / 2) * (side + gap),
    side,
    radius: Math.round(side / 5),
    colour,
  }));
  return [{ x: 0, y: 0, side: 100, radius: maskable ? 0 : 20, colour: backgroundColour }, ...tiles];
}

export function iconSvg(): string {
  const rectangles = shapes(false).map(
    ({ x, y, side, radius, colour }) =>
      `<rect x="${x}" y="${y}" width="${side}" height="${side}" rx="${radius}" fill="${colour}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${rectangles.join("")}</svg>\n`;
}

/** Negative inside the square. */
function distanceToEdge({ x, y, side, radius }: Square, pointX: number, pointY: number): number {
  const pastX = Math.abs(pointX - x - side / 2) - side / 2 + radius;
  const pastY = Math.abs(pointY - y - side / 2) - side / 2 + radius;
  return Math.hypot(Math.max(pastX, 0), Math.max(pastY, 0)) + Math.min(Math.max(pastX, pastY), 0) - radius;
}

export function iconPng(size: number, maskable: boolean): Buffer {
  const png = new PNG({ width: size, height: size });
  const scale = size / 100;
  shapes(maskable).forEach((square, layer) => {
    const channels = Buffer.from(square.colour.slice(1), "hex");
    for (let pixel = 0; pixel < size * size; pixel++) {
      const distance = distanceToEdge(square, ((pixel % size) + 0.5) / scale, (Math.floor(pixel / size) + 0.5) / scale);
      const cover = Math.min(Math.max(0.5 - distance * scale, 0), 1);
      if (layer === 0) {
        png.data.set([...channels, Math.round(255 * cover)], 4 * pixel);
      } else if (cover > 0) {
        channels.forEach((value, channel) => {
          const under = png.data.readUInt8(4 * pixel + channel);
          png.data[4 * pixel + channel] = Math.round(under + (value - under) * cover);
        });
      }
    }
  });
  return PNG.sync.write(png, { deflateStrategy: 0 });
}
