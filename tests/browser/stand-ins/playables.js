/* global standIn */
{
  const { call, did, promise } = standIn;
  const always = () => ({});
  let hasLoaded = false;
  if (document.documentElement.dataset.theme) standIn.faults.push("the SDK must come before the game's code");
  const showsLoading = () => document.querySelector("#loading")?.checkVisibility();
  window.ytgame = {
    IN_PLAYABLES_ENV: true,
    game: {
      firstFrameReady: call("loading", () => ({ once: !did("loading"), "a loading notice": showsLoading() })),
      gameReady: call("loaded", () => ({ firstFrameReady: did("loading"), playable: !showsLoading() })),
      loadData: call("load", always, () => promise(() => ((hasLoaded = true), standIn.kept ?? ""))),
      saveData: call(
        "save",
        () => ({ "loadData has answered": hasLoaded }),
        (data) => promise(() => void (standIn.kept = data)),
      ),
    },
    engagement: {
      sendScore: call(
        "score",
        ({ value }) => ({ "the saved best": value === JSON.parse(standIn.kept).best }),
        ({ value }) => promise(() => void (standIn.score = value)),
      ),
    },
    system: {
      getLanguage: call("language", always, () => promise(() => standIn.language)),
      isAudioEnabled: call("audio", always, () => false),
      onAudioEnabledChange: call("listen", always, (hear) => (standIn.unmute = () => hear(true))),
      onPause: call("listen", always, (hear) => (standIn.pause = hear)),
      onResume: call("listen", always, (hear) => (standIn.resume = hear)),
    },
    ads: {
      requestInterstitialAd: call("advert", standIn.advertRules, () =>
        promise().then(() => new Promise((end) => standIn.showAdvert(() => undefined, end))),
      ),
    },
  };
}
