// The one way to load a part. A sandboxed frame and file:// can fetch nothing but a classic script, so a part is a script
// that holds one function: see scripts/lib/part-script.ts.
import { byId } from "../dom.ts";
import { shared } from "../shared.ts";
import { checksumOf, type PartFile, type Site } from "../site.ts";

export const site = JSON.parse(byId("site").textContent) as Site;

/** Why a part is missing. With `outdated`, the site has moved on to another release. */
export type Absence = "offline" | "outdated";

type Start = (...inputs: never[]) => unknown;

const mostRequests = 3;
const retryMilliseconds = [1000, 4000, 15_000, 60_000];
const started = new Map<string, Promise<unknown>>();
/** How often each file has come damaged or not at all. A new address gets past a cache that holds the same. */
const setbacks = new Map<string, number>();
const arrived: string[] = [];
let hearOfFile = (file: string): void => void arrived.push(file);

/** Gives the script's function, if it left one. Rejects if there was no script. */
function runScript(src: string): Promise<typeof shared.part> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src });
    script.onload = script.onerror = (event) => {
      script.remove();
      if ((event as Event).type === "load") resolve(shared.part);
      else reject(new Error(`${src} did not load`));
      delete shared.part;
    };
    document.head.append(script);
  });
}

/** A script tells nothing of its progress. So one that takes long is asked for again, and the first whole one wins. */
function download([file, length, checksum]: PartFile): Promise<NonNullable<typeof shared.part>> {
  let timer = 0;
  let requests = 0;
  let lastText = "";
  return new Promise<NonNullable<typeof shared.part>>((resolve, reject) => {
    const again = (): void => {
      setbacks.set(file, (setbacks.get(file) ?? 0) + 1);
      if (requests < mostRequests) request();
      else reject(new Error(`${file} is damaged or too slow`));
    };
    const request = (): void => {
      const own = ++requests;
      clearTimeout(timer);
      timer = window.setTimeout(again, own * (4000 + length / 100));
      runScript(setbacks.has(file) ? `${file}?try=${setbacks.get(file)}` : file).then(
        (part) => {
          const text = String(part);
          // A host may rewrite scripts, which unlike damage changes the length and comes out the same twice.
          if (part && (text.length === length ? checksumOf(text) === checksum : text === lastText)) resolve(part);
          else if (own === requests) again();
          lastText = text;
        },
        (error: unknown) => own === requests && reject(new Error(`${file} did not come`, { cause: error })),
      );
    };
    request();
  }).finally(() => {
    clearTimeout(timer);
    requests = Infinity;
  });
}

/** Nor does it tell why it failed, and only some browsers keep its status. release.js lists the files that the site has now. */
async function explain(file: string): Promise<Absence> {
  const [fetched] = performance.getEntriesByName(new URL(file, location.href).href).slice(-1);
  if ((fetched as PerformanceResourceTiming | undefined)?.responseStatus === 404) return "outdated";
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, 3000));
  const list = await Promise.race([runScript(`release.js?${Date.now()}`).catch(() => undefined), silence]);
  return list && !String(list).includes(file) ? "outdated" : "offline";
}

/** Starts a part once, and gives what its `start` returned. After a failure, which has an Absence, it tries afresh. */
export function loadPart<Part extends Start>(
  name: string,
  ...inputs: Parameters<Part>
): Promise<Awaited<ReturnType<Part>>> {
  const file = site.parts[name] ?? [name, 0, 0];
  const start = async (): Promise<unknown> => {
    try {
      const part = await download(file);
      hearOfFile(file[0]);
      return await part(...inputs);
    } catch (cause) {
      console.warn(cause);
      const absence = await explain(file[0]);
      started.delete(name);
      throw new Error(absence, { cause });
    }
  };
  if (!started.has(name)) started.set(name, start());
  return started.get(name) as Promise<Awaited<ReturnType<Part>>>;
}

export function absenceIn(error: unknown): Absence {
  return (error as Error).message as Absence;
}

/** Tells of each file that has come, or will. */
export function watchFiles(listener: (file: string) => void): void {
  arrived.forEach((hearOfFile = listener));
}

/** Calls back once: when the connection returns, or after the first few failures in a row, by the clock. */
export function tryLater(earlierFailures: number, again: () => void): void {
  const go = (): void => {
    clearTimeout(timer);
    removeEventListener("online", go);
    again();
  };
  const delay = retryMilliseconds[earlierFailures];
  const timer = delay && window.setTimeout(go, delay);
  addEventListener("online", go);
}

/** For a part that nobody has pressed a button for. */
export function keepTrying(load: () => Promise<unknown>, failures = 0): void {
  load().catch(() => tryLater(failures, () => keepTrying(load, failures + 1)));
}
