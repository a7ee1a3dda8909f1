import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let dist/ be served from any folder of any host.
  base: "./",
  publicDir: "www/public",
  build: { assetsInlineLimit: 0, target: "es2022", modulePreload: { polyfill: false } },
  worker: { format: "es" },
});
