import createEndgames from "../../build/wasm/web/endgames.cjs";
import { serveModule } from "../page/parts/serve-module.ts";

serveModule(createEndgames);
