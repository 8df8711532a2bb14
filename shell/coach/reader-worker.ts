import createReader from "../../build/wasm/web/reader.cjs";
import { serveModule } from "../page/parts/serve-module.ts";

serveModule(createReader);
