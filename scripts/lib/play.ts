// `twenty48 serve` from the sources, so that scripts/play need not build the package.
import { serveCommand } from "../../shell/package/serve-command.ts";

process.exitCode = await serveCommand(process.argv.slice(2));
