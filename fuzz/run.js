// `npm run fuzz`. Its arguments go to libFuzzer, as in `-- -max_total_time=60`.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setUpRust } from "../scripts/setup.js";
import { outputOf, root, run } from "../scripts/shell.js";

const [SEEDS, CORPUS] = [join(root, "tests/reading/files"), join(root, "target/fuzz/corpus")];
const NO_OPTIONS = Buffer.of(255, 255);

setUpRust();
mkdirSync(CORPUS, { recursive: true });
for (const name of readdirSync(SEEDS)) {
  writeFileSync(join(CORPUS, name), Buffer.concat([readFileSync(join(SEEDS, name)), NO_OPTIONS]));
}

// cargo-fuzz's flags for coverage, which a stable compiler accepts too.
const coverage = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"];
process.env.RUSTFLAGS = [
  "-Cpasses=sancov-module",
  ...coverage.map((flag) => `-Cllvm-args=-sanitizer-coverage-${flag}`),
].join(" ");
// Naming the target keeps those flags from build scripts.
const host = outputOf("rustc", "--print", "host-tuple");
run(
  "cargo",
  ...["run", "--package", "walkscope-fuzz", "--profile", "test", "--target", host],
  ...["--features", "libfuzzer-sys/link_libfuzzer", "--"],
  ...[CORPUS, "-artifact_prefix=target/fuzz/", "-max_len=2000", "-timeout=20", "-max_total_time=300"],
  ...process.argv.slice(2),
);
