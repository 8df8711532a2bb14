import { root } from "../../page/dom.ts";
import { type Sdk, sdkScript } from "./portal.ts";

declare const PokiSDK: {
  init(): Promise<void>;
  getLanguage(): string;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(started: () => void): Promise<void>;
};

/** Poki has no calls for saves, scores, pause or mute. */
export async function connectPoki(): Promise<Sdk> {
  // portal.css leaves room for the button that Poki lays over the game.
  root.classList.add("poki");
  await sdkScript();
  // Poki asks that a game carry on after a rejection, which usually means an advert blocker.
  await PokiSDK.init().catch(() => undefined);
  // Poki may have filled localStorage from the player's account meanwhile.
  dispatchEvent(new StorageEvent("storage"));
  return {
    language: () => PokiSDK.getLanguage(),
    ready: () => PokiSDK.gameLoadingFinished(),
    setPlaying: (playing) => (playing ? PokiSDK.gameplayStart() : PokiSDK.gameplayStop()),
    showAdvert: (started) => PokiSDK.commercialBreak(started),
  };
}
