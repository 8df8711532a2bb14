import packedWasm from "embed:wasm";
import workerSource from "embed:worker";
import { parts } from "./registry.ts";

parts.engine = { workerSource, packedWasm };
