// What the stand-ins for the portals' SDKs share. A test sets `standIn.mode` and `standIn.kept` before this runs.
// The game catches what an SDK throws, so a call out of order is noted in `standIn.faults` instead.
/* global standIn */
Object.assign(standIn, {
  calls: [],
  faults: [],
  did: (name) => standIn.calls.includes(name),

  /** `rules` gives, for each thing that must hold now, whether it does. */
  call(name, rules, work = () => undefined) {
    return (...values) => {
      for (const [rule, holds] of Object.entries(rules(...values))) {
        if (!holds) standIn.faults.push(`${name} needs: ${rule}`);
      }
      standIn.calls.push(name);
      if (standIn.mode === "throws" && name !== "init") throw new Error(`${name} failed`);
      return work(...values);
    };
  },

  /** A slow stand-in answers when the test calls `answer`. */
  promise(value = () => undefined) {
    if (standIn.mode === "rejects") return Promise.reject(new Error("refused"));
    if (standIn.mode !== "slow") return Promise.resolve().then(value);
    return new Promise((resolve) => standIn.waiting.push(() => resolve(value())));
  },
  waiting: [],
  answer() {
    standIn.mode = "sound";
    for (const resolve of standIn.waiting.splice(0)) resolve();
  },

  /** The test starts and ends each advert. */
  showAdvert(start, end) {
    standIn.advert = { start, end: () => ((standIn.advert = undefined), end()) };
  },
  isPlayable: () => !["loading", "error"].includes(document.documentElement.dataset.state),
  advertRules: () => ({
    "play has stopped": !standIn.isPlaying,
    "no other advert": !standIn.advert,
    "the game is held": document.documentElement.dataset.state === "paused",
    "a new game": document.querySelector("#score").textContent === "0",
  }),

  /** The same two calls at Poki and CrazyGames. */
  gameplayCalls(loaded) {
    const call = (name, starts) => {
      const rules = () => {
        const alternates = Boolean(standIn.isPlaying) !== starts;
        standIn.isPlaying = starts;
        return { [loaded]: standIn.did(loaded), "to alternate": alternates, "no advert": !starts || !standIn.advert };
      };
      return standIn.call(name, rules);
    };
    return { gameplayStart: call("gameplayStart", true), gameplayStop: call("gameplayStop", false) };
  },
});
