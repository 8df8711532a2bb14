import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gameFolder, listen, staticFiles, type ListenOptions } from "./server.ts";
import { fail, print } from "./terminal.ts";

export const serveSummary = "Serve the game on this machine";

const help = `Usage: twenty48 serve [OPTIONS]
${serveSummary}

  --port N              The port; by default 2048, or another when that is busy
  --host ADDRESS        Where to listen; by default 127.0.0.1, and 0.0.0.0 lets a phone on your network play
  --json                Print one JSON object
  --help                Show this help
`;

function parse(words: string[]): ListenOptions & { json?: boolean; help?: boolean } {
  const { values, tokens } = parseArgs({
    args: words,
    tokens: true,
    options: {
      port: { type: "string" },
      host: { type: "string" },
      json: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  const names = tokens.flatMap((token) => (token.kind === "option" ? token.name : []));
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw new Error(`--${repeated} is given more than once`);
  if (values.port !== undefined && !(/^\d+$/.test(values.port) && Number(values.port) <= 65535)) {
    throw new Error(`--port takes a whole number from 0 to 65535, not '${values.port}'`);
  }
  // Node would take an empty host for every interface.
  if (values.host === "") throw new Error("--host needs an address");
  return { ...values, port: values.port === undefined ? undefined : Number(values.port) };
}

/** Returns the exit status. After 0 the server runs on, until the process is interrupted. */
export async function serveCommand(words: string[]): Promise<number> {
  let options;
  try {
    options = parse(words);
  } catch (error) {
    return fail(2, `${(error as Error).message}; see 'twenty48 serve --help'`);
  }
  if (options.help) return print(help);
  if (!existsSync(join(gameFolder, "index.html")))
    return fail(1, `there is no game in ${gameFolder}: run scripts/build`);
  const server = createServer(staticFiles(gameFolder));
  try {
    const url = await listen(server, options);
    const status = await print(
      options.json ? `${JSON.stringify({ url })}\n` : `Play at ${url}\nCtrl+C stops the server.\n`,
    );
    // Nobody has learnt the address.
    if (status !== 0) server.close();
    return status;
  } catch (error) {
    return fail(1, `cannot serve the game (${(error as Error).message}): try another --port or --host`);
  }
}
