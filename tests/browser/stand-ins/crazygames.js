/* global standIn */
{
  const { call, did, promise } = standIn;
  let hasStarted = false;
  const started = () => ({ init: hasStarted });
  const modules = {
    user: { systemInfo: { locale: standIn.language } },
    game: {
      settings: { muteAudio: true },
      addSettingsChangeListener: call("listen", started, (hear) => (standIn.unmute = () => hear({ muteAudio: false }))),
      loadingStart: call("loading", () => ({ once: !did("loading") })),
      loadingStop: call("loaded", () => ({ loading: did("loading"), playable: standIn.isPlayable() })),
      ...standIn.gameplayCalls("loaded"),
    },
    data: {
      getItem: call("load", started, () => standIn.kept ?? null),
      setItem: call(
        "save",
        () => ({ load: did("load") }),
        (_, data) => void (standIn.kept = data),
      ),
    },
    ad: {
      requestAd: call("advert", standIn.advertRules, (kind, { adStarted, adFinished, adError }) =>
        kind === "midgame" ? standIn.showAdvert(adStarted, adFinished) : adError(),
      ),
    },
  };
  const SDK = {
    environment: "crazygames",
    init: call(
      "init",
      () => ({ once: !did("init") }),
      () => promise(() => (hasStarted = true)),
    ),
  };
  for (const [name, module] of Object.entries(modules)) {
    const get = () => (hasStarted || standIn.faults.push(`${name} needs: init`), module);
    Object.defineProperty(SDK, name, { get });
  }
  window.CrazyGames = { SDK };
}
