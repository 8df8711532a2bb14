// An Emscripten library for javascript.hpp.
/* global addToLibrary, Module, HEAPU8 */

addToLibrary({
  callScoreInJavaScript: (cells) => {
    const tile = (at) => (1 << HEAPU8[at]) & ~1;
    const row = (at) => [tile(at), tile(at + 1), tile(at + 2), tile(at + 3)];
    const score = Module["score"];
    try {
      const answer = score([row(cells), row(cells + 4), row(cells + 8), row(cells + 12)]);
      if (Number.isFinite(answer)) return answer;
      const isPlain = answer === null || !["object", "function", "bigint", "string"].includes(typeof answer);
      Module["fault"] = { answer: isPlain ? String(answer) : `[${typeof answer}]` };
    } catch (thrown) {
      Module["fault"] = { thrown };
    }
    return NaN;
  },
});
