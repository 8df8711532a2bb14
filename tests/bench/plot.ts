// node tests/bench/plot.ts: draws docs/strength.svg from the table of last climbs in docs/engine.md.
import { readFileSync, writeFileSync } from "node:fs";

interface Point {
  name: string;
  isOurs: boolean;
  milliseconds: number;
  percent: number;
  low: number;
  high: number;
}

const [width, height] = [640, 360];
const plot = { left: 56, right: 616, top: 36, bottom: 312 };
const [firstDecade, lastDecade] = [-2, 3];

// A row reads: | `name` | mean ms | ... | 71% of 200 (64 to 77) |
function readPoints(page: string): Point[] {
  const rows = page.matchAll(/^\| (\S+) \| ([\d.]+) \|.*\| ([\d.]+)% of [\d,]+ \(([\d.]+) to ([\d.]+)\) \|$/gm);
  return Array.from(rows, ([, name = "", ...figures]) => {
    const [milliseconds = NaN, percent = NaN, low = NaN, high = NaN] = figures.map(Number);
    return { name: name.replaceAll("`", ""), isOurs: name.startsWith("`"), milliseconds, percent, low, high };
  });
}

function xOf(milliseconds: number): number {
  const share = (Math.log10(milliseconds) - firstDecade) / (lastDecade - firstDecade);
  return Math.round(plot.left + share * (plot.right - plot.left));
}

function yOf(percent: number): number {
  return Math.round(plot.bottom + (percent / 100) * (plot.top - plot.bottom));
}

function tag(name: string, attributes: Record<string, string | number>, content = ""): string {
  const pairs = Object.entries(attributes).map(([key, value]) => `${key}="${String(value)}"`);
  return `<${name} ${pairs.join(" ")}>${content}</${name}>`;
}

function axes(): string[] {
  const stroke = "#dfe1ea";
  const times = Array.from({ length: lastDecade - firstDecade + 1 }, (_, step) =>
    Number(`1e${String(firstDecade + step)}`),
  );
  return [
    ...times.flatMap((time) => [
      tag("line", { x1: xOf(time), x2: xOf(time), y1: plot.top, y2: plot.bottom, stroke }),
      tag("text", { x: xOf(time), y: plot.bottom + 18, "text-anchor": "middle" }, String(time)),
    ]),
    ...[0, 25, 50, 75, 100].flatMap((percent) => [
      tag("line", { x1: plot.left, x2: plot.right, y1: yOf(percent), y2: yOf(percent), stroke }),
      tag("text", { x: plot.left - 8, y: yOf(percent) + 4, "text-anchor": "end" }, `${String(percent)}%`),
    ]),
    tag("text", { x: plot.left, y: 20, "font-weight": "bold" }, "Last climbs that reach 32768, with 95% intervals"),
    tag("text", { x: width / 2, y: height - 10, "text-anchor": "middle" }, "Milliseconds a move, in WebAssembly"),
  ];
}

function mark({ name, isOurs, milliseconds, percent, low, high }: Point): string[] {
  const colour = isOurs ? "#3d46c9" : "#a8480f";
  const x = xOf(milliseconds);
  return [
    tag("line", { x1: x, x2: x, y1: yOf(low), y2: yOf(high), stroke: colour, "stroke-width": 2 }),
    tag("circle", { cx: x, cy: yOf(percent), r: 5, fill: colour }),
    tag("text", { x, y: isOurs ? yOf(high) - 8 : yOf(low) + 16, fill: colour, "text-anchor": "middle" }, name),
  ];
}

const points = readPoints(readFileSync(new URL("../../docs/engine.md", import.meta.url), "utf8"));
if (points.length === 0) throw new Error("docs/engine.md has no table of last climbs");
const parts = [tag("rect", { width, height, fill: "#fff" }), ...axes(), ...points.flatMap(mark)];
const frame = { xmlns: "http://www.w3.org/2000/svg", width, height, "font-family": "sans-serif", "font-size": 13 };
writeFileSync(new URL("../../docs/strength.svg", import.meta.url), `${tag("svg", frame, `\n${parts.join("\n")}\n`)}\n`);
