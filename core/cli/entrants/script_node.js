// An Emscripten library for script.cpp.
/* global addToLibrary, Module, UTF8ToString, stringToUTF8, _nodeScriptFault */

addToLibrary({
  nodeScriptStart__deps: ["$UTF8ToString", "nodeScriptFault"],
  nodeScriptStart: (source, fault, capacity) => {
    // Standard output is the report's.
    const log = new (require("node:console").Console)(process.stderr);
    try {
      const script = new (require("node:vm").Script)(UTF8ToString(source), { filename: "user-script" });
      const body = `${UTF8ToString(source)}\n;return typeof score === "function" && score`;
      // The script is only parsed, so that an open bracket is reported in the file's own words.
      Module["score"] =
        script && require("node:vm").compileFunction(body, ["console"], { filename: "user-script" })(log);
      if (Module["score"]) return 0;
      Module["fault"] = { thrown: "it has no function score(board)" };
    } catch (thrown) {
      Module["fault"] = { thrown };
    }
    return _nodeScriptFault(fault, capacity);
  },

  nodeScriptFault__deps: ["$stringToUTF8"],
  nodeScriptFault: (fault, capacity) => {
    const { thrown, answer } = Module["fault"];
    const said =
      thrown instanceof Error || typeof thrown === "string" ? String(thrown) : require("node:util").inspect(thrown);
    stringToUTF8(
      answer ? `score returned ${answer}, which is not a finite number` : said || "it threw",
      fault,
      capacity,
    );
    return Number(/user-script:(\d+)/.exec(thrown?.stack)?.[1] ?? 0);
  },
});
