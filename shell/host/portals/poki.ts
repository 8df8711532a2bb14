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
  await sdkScript();
  // Poki asks that a game carry on after a rejection, which usually means an advert blocker.
  await PokiSDK.init().catch(() => undefined);
  return {
    language: () => PokiSDK.getLanguage(),
    ready: () => PokiSDK.gameLoadingFinished(),
    setPlaying: (playing) => (playing ? PokiSDK.gameplayStart() : PokiSDK.gameplayStop()),
    showAdvert: (started) => PokiSDK.commercialBreak(started),
  };
}
