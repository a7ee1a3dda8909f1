// Finds or installs each tool that the project needs, and puts it on PATH.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addToPath, attempt, cache, fail, outputOf, root, run, say, whenChanged, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

export function setUpPackages() {
  whenChanged("node_modules/.walkscope-stamp", ["package-lock.json"], () => {
    say("Installing npm packages");
    run("npm", "ci", "--include=dev", "--ignore-scripts");
  });
  addToPath(join(root, "node_modules", ".bin"));
}

export function setUpRust() {
  if (hasWasmTarget()) return;
  const prefix = join(cache, `rust-${CONDA_RUST}`);
  const conda = which("micromamba", "mamba", "conda");
  const installed = () => existsSync(join(prefix, "conda-meta")) && useRustIn(prefix);
  if (installed()) return;
  if (conda) {
    say(`Installing Rust ${CONDA_RUST} with its WebAssembly target in ${prefix}`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    attempt(
      conda,
      "create",
      "-q",
      "-y",
      "-p",
      prefix,
      "--override-channels",
      "-c",
      "conda-forge",
      ...packages,
    );
    if (installed()) return;
  }
  if (which("rustup")) {
    say("Adding Rust's WebAssembly target");
    if (attempt("rustup", "target", "add", WASM_TARGET)) return;
  }
  fail(`Rust with the ${WASM_TARGET} target is needed. Install it from https://rustup.rs and try again.`);
}

function hasWasmTarget() {
  return existsSync(outputOf("rustc", "--print", "target-libdir", "--target", WASM_TARGET));
}

/** @param {string} prefix */
function useRustIn(prefix) {
  addToPath(join(prefix, process.platform === "win32" ? "Library" : "", "bin"));
  return hasWasmTarget();
}

/** The program's version must equal the crate's. */
export function setUpWasmBindgen() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version =
    lock.match(/name = "wasm-bindgen"\s+version = "(.+?)"/)?.[1] ?? fail("Cargo.lock is damaged.");
  const prefix = join(cache, `wasm-bindgen-${version}`);
  addToPath(join(prefix, "bin"));
  if (outputOf("wasm-bindgen", "--version").split(" ")[1] === version) return;
  say(`Building wasm-bindgen ${version} in ${prefix} (once, about two minutes)`);
  const only = ["--locked", "--debug", "--bin", "wasm-bindgen"];
  run("cargo", "install", "--quiet", "wasm-bindgen-cli", "--version", version, ...only, "--root", prefix);
}

/** Leaves the browser's path in CHROMIUM, where the tests and benchmarks look for it. */
export async function setUpBrowser() {
  const { chromium } = await import("@playwright/test");
  const find = () =>
    process.env.CHROMIUM ||
    which("chromium", "chromium-browser", "google-chrome") ||
    [chromium.executablePath()].find(existsSync);
  if (!find() && which("apt-get") && process.getuid?.() === 0) {
    say("Installing Chromium with apt");
    if (attempt("apt-get", "update", "-qq")) attempt("apt-get", "install", "-y", "-qq", "chromium");
  }
  if (!find()) {
    say("Downloading Playwright's Chromium");
    attempt("playwright", "install", "--no-shell", "chromium");
  }
  process.env.CHROMIUM =
    find() || fail("Chromium is needed. Install it, or set CHROMIUM to a browser's path.");
}
