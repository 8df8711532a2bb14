import { listen } from "twenty48/server";
import { createPortal } from "./server.ts";

const [, , port = "0"] = process.argv;
try {
  console.log(`The example portal is at ${await listen(await createPortal(), { port: Number(port) })}`);
} catch (error) {
  console.error(`twenty48: cannot start the portal on port ${port}: ${(error as Error).message}`);
  process.exitCode = 1;
}
