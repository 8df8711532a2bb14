// An Emscripten library for bot_node.cpp. WebAssembly cannot wait for Node's event loop, so a worker thread owns the
// bot's process, and the main thread sleeps until the worker has a reply.
/* global addToLibrary, nodeBot, UTF8ToString, stringToUTF8 */

function serveBots() {
  const { spawn } = require("node:child_process");
  const { port, hasReply } = require("node:worker_threads").workerData;
  const [answered, ended, timedOut] = [0, 1, 2];
  const hasGroups = process.platform !== "win32";
  let bot;

  function until(isDone, timeoutMs) {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(false), timeoutMs);
      bot.check = () => {
        if (isDone()) {
          clearTimeout(timer);
          resolve(true);
        }
      };
      bot.check();
    });
  }

  const requests = {
    start(command, longestLine) {
      // A second shell ends the bot's group when its input closes, which happens however this process ends.
      const child = spawn(command, { shell: true, detached: hasGroups, stdio: ["pipe", "pipe", "inherit"] });
      const guard = hasGroups && child.pid && `read _; kill -KILL -${child.pid}`;
      const own = { child, longestLine, unread: "", hasEnded: false, check() {} };
      own.guard = guard && spawn(guard, { shell: true, detached: true, stdio: ["pipe", "ignore", "ignore"] });
      const end = () => {
        own.hasEnded = true;
        own.check();
      };
      child.on("error", end).on("exit", () => own.check());
      child.stdin.on("error", () => {});
      child.stdout.setEncoding("latin1").on("close", end);
      child.stdout.on("data", (text) => {
        own.unread += text;
        if (own.unread.length >= longestLine) child.stdout.pause();
        own.check();
      });
      bot = own;
    },

    async ask(line, timeoutMs) {
      const hasLine = () => bot.unread.includes("\n") || bot.unread.length >= bot.longestLine;
      bot.child.stdin.write(line + "\n");
      if (!hasLine()) bot.child.stdout.resume();
      if (!(await until(() => hasLine() || bot.hasEnded, timeoutMs))) return [timedOut, ""];
      if (!hasLine()) return [ended, ""];
      const [answer] = bot.unread.slice(0, bot.longestLine).split("\n", 1);
      bot.unread = bot.unread.slice(answer.length + 1);
      return [answered, answer];
    },

    async exitStatus(waitMs) {
      await until(() => bot.child.exitCode !== null || bot.child.signalCode !== null, waitMs);
      return bot.child.exitCode ?? -1;
    },

    async stop() {
      bot.child.stdin.end();
      await until(() => bot.hasEnded, 200);
      if (bot.guard) await new Promise((resolve) => bot.guard.on("close", resolve).stdin.end());
      else bot.child.kill();
      bot.child.stdout.destroy();
    },
  };

  port.on("message", async ([name, ...parameters]) => {
    port.postMessage(await requests[name](...parameters));
    Atomics.store(hasReply, 0, 1);
    Atomics.notify(hasReply, 0);
  });
}

addToLibrary({
  $nodeBot: {
    source: `(${serveBots})()`,
    call(...request) {
      const { MessageChannel, Worker, receiveMessageOnPort } = require("node:worker_threads");
      if (!nodeBot.port) {
        const { port1, port2 } = new MessageChannel();
        nodeBot.port = port1;
        nodeBot.hasReply = new Int32Array(new SharedArrayBuffer(4));
        const workerData = { port: port2, hasReply: nodeBot.hasReply };
        new Worker(nodeBot.source, { eval: true, workerData, transferList: [port2] }).unref();
      }
      Atomics.store(nodeBot.hasReply, 0, 0);
      nodeBot.port.postMessage(request);
      while (Atomics.load(nodeBot.hasReply, 0) === 0) Atomics.wait(nodeBot.hasReply, 0, 0);
      return receiveMessageOnPort(nodeBot.port).message;
    },
  },

  nodeBotStart__deps: ["$nodeBot", "$UTF8ToString"],
  nodeBotStart: (command, longestLine) => nodeBot.call("start", UTF8ToString(command), longestLine),

  nodeBotAsk__deps: ["$nodeBot", "$UTF8ToString", "$stringToUTF8"],
  nodeBotAsk: (line, timeoutMs, answer, capacity) => {
    const [status, text] = nodeBot.call("ask", UTF8ToString(line), timeoutMs);
    stringToUTF8(text, answer, capacity);
    return status;
  },

  nodeBotExitStatus__deps: ["$nodeBot"],
  nodeBotExitStatus: (waitMs) => nodeBot.call("exitStatus", waitMs),

  nodeBotStop__deps: ["$nodeBot"],
  nodeBotStop: () => nodeBot.call("stop"),
});
