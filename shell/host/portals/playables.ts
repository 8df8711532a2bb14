import { attempt } from "../../page/dom.ts";
import { parseObject } from "../../page/stored/store.ts";
import { CloudSave } from "./cloud-save.ts";
import type { Sdk, Switches } from "./portal.ts";

declare const ytgame: {
  IN_PLAYABLES_ENV: boolean;
  game: {
    firstFrameReady(): void;
    gameReady(): void;
    loadData(): Promise<string>;
    saveData(data: string): Promise<void>;
  };
  system: {
    getLanguage(): Promise<string>;
    isAudioEnabled(): boolean;
    onAudioEnabledChange(listener: (enabled: boolean) => void): void;
    onPause(listener: () => void): void;
    onResume(listener: () => void): void;
  };
  engagement: { sendScore(score: { value: number }): Promise<void> };
  ads: { requestInterstitialAd(): Promise<void> };
};

/** YouTube's script has run before the shell, or has failed. */
export async function connectPlayables(switches: Switches): Promise<Sdk> {
  // The loading notice is in the markup. A frame that is not shown yet may never paint, so this waits for no frame.
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  if (!ytgame.IN_PLAYABLES_ENV) throw new Error("The SDK does not work on this site");
  const { game, system } = ytgame;
  attempt(() => game.firstFrameReady());
  attempt(() => switches.setMuted(!system.isAudioEnabled()));
  attempt(() => system.onAudioEnabledChange((enabled) => switches.setMuted(!enabled)));
  attempt(() => system.onPause(() => switches.setPaused(true)));
  attempt(() => system.onResume(() => switches.setPaused(false)));

  let sentBest = 0;
  const write = async (data: string): Promise<void> => {
    await game.saveData(data);
    // Only now, since the score must agree with the save.
    const value = Number(parseObject(data)?.best);
    if (value > sentBest) void attempt(() => ytgame.engagement.sendScore({ value }).then(() => (sentBest = value)));
  };
  let cloud: CloudSave;
  return {
    language: () => system.getLanguage(),
    ready(saves, earlySave) {
      attempt(() => game.gameReady());
      cloud = new CloudSave({ read: () => game.loadData(), write }, saves);
      if (earlySave) cloud.save(earlySave.data);
    },
    showAdvert: () => ytgame.ads.requestInterstitialAd(),
    save: ({ data }) => cloud.save(data),
  };
}
