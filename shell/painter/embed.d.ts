/** painter.ts and all that it imports, as one function that needs nothing around it: see scripts/lib/build-site.ts. */
declare module "embed:painter.js" {
  export default function runPainter(port: import("./messages.ts").Port): void;
}
