// The library. Vite's library mode would inline the worker and the wasm, which must stay files.
import { defineConfig } from "rolldown";

export default defineConfig({
  input: { index: "www/engine/index.ts", worker: "www/engine/worker.ts" },
  output: { dir: "lib", format: "es", chunkFileNames: "[name].js" },
});
