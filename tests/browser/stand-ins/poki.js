/* global standIn */
{
  const { call, did, promise } = standIn;
  let hasStarted = false;
  const started = () => ({ init: hasStarted });
  window.PokiSDK = {
    init: call(
      "init",
      () => ({ once: !did("init") }),
      () => promise().finally(() => (hasStarted = true)),
    ),
    getLanguage: call("language", started, () => standIn.language),
    gameLoadingFinished: call("loaded", () => ({ ...started(), once: !did("loaded"), playable: standIn.isPlayable() })),
    ...standIn.gameplayCalls("loaded"),
    commercialBreak: call("advert", standIn.advertRules, (start) =>
      promise().then(() => new Promise((end) => standIn.showAdvert(start, end))),
    ),
  };
}
