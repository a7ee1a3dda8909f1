import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/library/*.test.js", "tests/unit/*.test.js"],
    testTimeout: 120_000,
    // The built library is tested as Node loads it, with its real workers.
    server: { deps: { external: [/\/lib\/\w+\.js$/] } },
  },
});
