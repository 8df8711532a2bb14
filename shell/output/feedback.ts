import { attempt } from "../page/dom.ts";
import type { News, Session } from "../page/session.ts";
import type { Settings } from "../page/stored/settings.ts";

interface Note {
  /** Above middle C. */
  semitones: number;
  delay: number;
  length: number;
  volume: number;
}

function melody(semitones: number[], spacing: number): Note[] {
  return semitones.map((pitch, index) => ({ semitones: pitch, delay: index * spacing, length: 0.4, volume: 0.12 }));
}

/** Larger tiles climb a pentatonic scale, so that any run of merges is in tune. */
function mergePitch(value: number): number {
  const step = Math.log2(value) - 2;
  return 12 * Math.floor(step / 5) + ([0, 2, 4, 7, 9][step % 5] ?? 0);
}

function notesFor(news: News): Note[] {
  if (news.won) return melody([12, 16, 19, 24], 0.1);
  if (news.over) return melody([7, 3, 0, -5], 0.16);
  const largest = Math.max(...news.merged);
  if (largest > 0) return [{ semitones: mergePitch(largest), delay: 0.04, length: 0.2, volume: 0.1 }];
  if (news.moved || news.undone) return [{ semitones: -5, delay: 0, length: 0.06, volume: 0.05 }];
  return news.blocked ? [{ semitones: -15, delay: 0, length: 0.09, volume: 0.1 }] : [];
}

function play(output: AudioNode, note: Note): void {
  const audio = output.context;
  const start = audio.currentTime + note.delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: 261.63 * 2 ** (note.semitones / 12) });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(note.volume, start + 0.006);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + note.length);
  tone.connect(envelope).connect(output);
  tone.addEventListener("ended", () => envelope.disconnect());
  tone.start(start);
  tone.stop(start + note.length);
}

/** Synthesised sound and vibration, both still until the player's first gesture. */
export class Feedback {
  #mutedByHost = false;
  readonly #settings: Settings;
  #audio: AudioContext | undefined;
  #output: GainNode | undefined;
  #hadGesture = false;

  constructor(session: Session, settings: Settings) {
    this.#settings = settings;
    // On release, since opening the audio device is slow and must not hold up the move. WebKit starts it only just
    // after what it takes for a gesture, which for a finger is `touchend`. Until it has, every release tries again.
    for (const gesture of ["keyup", "pointerup", "touchend", "click"]) addEventListener(gesture, () => this.#wake());
    session.subscribe(({ view, news }) => {
      if (view.pausedByHost) this.#cutNotes();
      if (!this.#hadGesture || view.autoplaying || view.pausedByHost) return;
      this.#sound(news);
      this.#vibrate(news);
    });
  }

  /** iOS may take no swipe for a gesture, however it is heard. Then only a tap can start the sound. */
  get needsTap(): boolean {
    return this.#audible && this.#audio?.state === "suspended" && !navigator.userActivation.hasBeenActive;
  }

  set mutedByHost(muted: boolean) {
    this.#mutedByHost = muted;
    if (muted) this.#cutNotes();
  }

  get #audible(): boolean {
    return this.#settings.get("sound") && !this.#mutedByHost;
  }

  #wake(): void {
    this.#hadGesture = true;
    if (!this.#audible) return;
    this.#audio ??= attempt(() => new AudioContext());
    if (this.#audio?.state !== "running") void attempt(() => this.#audio?.resume());
  }

  #sound(news: News): void {
    const audio = this.#audio;
    // Notes given to a stopped device would pile up, and all sound together when it starts.
    if (!this.#audible || audio?.state !== "running") return;
    if (!this.#output) (this.#output = new GainNode(audio)).connect(audio.destination);
    const output = this.#output;
    for (const note of notesFor(news)) attempt(() => play(output, note));
  }

  /** A melody lasts long enough to ring into an advert. */
  #cutNotes(): void {
    this.#output?.disconnect();
    this.#output = undefined;
  }

  #vibrate(news: News): void {
    if (!this.#settings.get("vibration")) return;
    if (news.won || news.over) attempt(() => navigator.vibrate([30, 60, 30]));
    else if (news.points > 0) attempt(() => navigator.vibrate(8));
  }
}
