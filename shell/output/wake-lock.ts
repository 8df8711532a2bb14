import { attempt } from "../page/dom.ts";

/** Returns the way to keep a phone's screen on while something plays by itself. */
export function screenKeeper(): (isPlaying: boolean) => void {
  let lock: Promise<WakeLockSentinel> | undefined;
  let wasPlaying = false;
  return (isPlaying) => {
    if (isPlaying === wasPlaying) return;
    wasPlaying = isPlaying;
    void attempt(() => lock?.then((held) => held.release()));
    lock = isPlaying ? attempt(() => navigator.wakeLock.request("screen")) : undefined;
  };
}
