import { attempt } from "../../page/dom.ts";
import type { Saves } from "../host.ts";
import { keepSave } from "../keep.ts";
import type { Save } from "../protocol.ts";
import { type Sdk, sdkScript, type Switches } from "./portal.ts";

interface GameSettings {
  muteAudio: boolean;
}

declare const CrazyGames: {
  SDK: {
    init(): Promise<void>;
    environment: string;
    user: { systemInfo: { locale: string } };
    data: Pick<Storage, "getItem" | "setItem">;
    ad: { requestAd(kind: "midgame", callbacks: Record<"adStarted" | "adFinished" | "adError", () => void>): unknown };
    game: Record<"loadingStart" | "loadingStop" | "gameplayStart" | "gameplayStop", () => unknown> & {
      settings: GameSettings;
      addSettingsChangeListener(listener: (settings: GameSettings) => void): void;
    };
  };
};

const key = "twenty48";

export async function connectCrazyGames(switches: Switches): Promise<Sdk> {
  await sdkScript();
  const { SDK } = CrazyGames;
  await SDK.init();
  if (SDK.environment === "disabled") throw new Error("The SDK does not work on this site");
  const { game } = SDK;
  const obey = ({ muteAudio }: GameSettings): void => switches.setMuted(muteAudio);
  attempt(() => game.loadingStart());
  attempt(() => obey(game.settings));
  attempt(() => game.addSettingsChangeListener(obey));

  let saves: Saves;
  const save = (next: Save): void => keepSave(SDK.data, key, next, (kept) => saves.merge(kept));
  let isPlaying = false;
  return {
    language: () => SDK.user.systemInfo.locale,
    ready(given, earlySave) {
      saves = given;
      attempt(() => game.loadingStop());
      if (earlySave) save(earlySave);
      else saves.load(SDK.data.getItem(key) ?? "");
    },
    // Here play is whenever a move is possible, and the portal follows a hidden tab by itself.
    setState(state) {
      if (isPlaying === (state === "playing") || (isPlaying && document.hidden)) return;
      isPlaying = !isPlaying;
      attempt(() => (isPlaying ? game.gameplayStart() : game.gameplayStop()));
    },
    showAdvert: (adStarted) =>
      new Promise<void>((end) => {
        Promise.resolve(SDK.ad.requestAd("midgame", { adStarted, adFinished: end, adError: end })).catch(() => end());
      }),
    save,
  };
}
