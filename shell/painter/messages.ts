import type { Cue } from "../../build/wasm/web/canvas.cjs";

/** The module and its font, as the build packs them. */
export interface PainterFiles {
  packedWasm: string;
  packedFont: string;
}

/** How the board is to be painted. */
export interface Look {
  /** In device pixels. At 0 nothing is painted. */
  side: number;
  /** Counts the changes of `side`, which may return to a value whose picture is gone. */
  sizing: number;
  dark: boolean;
  classic: boolean;
  still: boolean;
}

export type ToPainter =
  | ({ kind: "open"; canvas: HTMLCanvasElement | OffscreenCanvas } & PainterFiles)
  | { kind: "look"; look: Look }
  | { kind: "cue"; cue: Cue };

/** `shows` names the sizing whose picture is on the canvas, if any is, and counts the messages that it is true to. */
export type FromPainter = { kind: "opened" | "failed" | "late" } | { kind: "shows"; sizing?: number; heard: number };

/** The painter's end of its line to the page: a worker's global object, or a stand-in for one. */
export interface Port {
  onmessage?: (event: { data: ToPainter }) => void;
  postMessage(message: FromPainter): void;
}
