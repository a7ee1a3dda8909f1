// Has the service worker save the site, and knows how far it has got.
import { signal } from "@preact/signals";
import { isFramed } from "../state/display.js";
import { activities, isDone, until } from "../state/tasks.js";
import { type Answer, copyName, isOffered, type News, type Question, WORKER_SCRIPT } from "./protocol.js";

const CALM_MILLISECONDS = 1500;
const LONGEST_OPENING_MILLISECONDS = 10_000;
const FIRST_RETRY_SECONDS = 3;
const LONGEST_RETRY_SECONDS = 120;
const FOLDER = new URL(".", location.href).href;

/** Undefined where there is no offline copy to be had. */
export const standing = signal<"saving" | "ready" | "failed" | "outdated">();
export const savedShare = signal(0);
export const failure = signal("The site cannot be reached.");

const following = new AbortController();
let retry: ReturnType<typeof setTimeout> | undefined;
let failures = 0;

export async function followOffline(): Promise<void> {
  const isDevelopment = import.meta.hot !== undefined;
  // Reading a course page with a frame in it shouldn't cost the whole download.
  if (isDevelopment || isFramed || !navigator.serviceWorker) return;
  if (navigator.serviceWorker.controller?.scriptURL !== FOLDER + WORKER_SCRIPT) await openingEnds();
  new BroadcastChannel(copyName(FOLDER)).onmessage = ({ data: news }: MessageEvent<News>) => {
    if ("failure" in news) failure.value = news.failure;
    else savedShare.value = news.share;
  };
  addEventListener("online", refresh, following);
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), following);
  await refresh();
}

/** The first picture has the network to itself. So has the first run, unless it is long or paused. */
async function openingEnds(): Promise<void> {
  await until(() => activities.value.length === 0);
  await until(() => isDone.value, AbortSignal.timeout(LONGEST_OPENING_MILLISECONDS)).catch(() => {});
  await new Promise((resolve) => setTimeout(resolve, CALM_MILLISECONDS));
}

async function refresh(): Promise<void> {
  standing.value = await findStanding().catch(({ name }: Error) =>
    // The browser's settings forbid service workers, or the host answered with a page.
    name === "SecurityError" ? undefined : "failed",
  );
  clearTimeout(retry);
  if (!standing.value) following.abort();
  if (standing.value !== "failed") failures = 0;
  else
    retry = setTimeout(
      refresh,
      1000 * Math.min(FIRST_RETRY_SECONDS * 2 ** failures++, LONGEST_RETRY_SECONDS),
    );
}

async function findStanding(): Promise<typeof standing.value> {
  const registration =
    (await ownRegistration()) ??
    ((await isOffered()) && (await navigator.serviceWorker.register(WORKER_SCRIPT)));
  if (!registration) return undefined;
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!registration.active) standing.value = "saving";
  await reaches(worker, "activated");

  const noticeUpdate = () => reaches(registration.installing, "installed").then(refresh, () => {});
  registration.onupdatefound = noticeUpdate;
  if (registration.installing) void noticeUpdate();
  if (registration.waiting) return "outdated";

  // The name of the page's script is a hash of all its code. A host may have added scripts of its own.
  const { src: script } = document.querySelector('script[src^="./assets/"]') as HTMLScriptElement;
  const answer = await ask(worker, { kind: "check", script });
  if (answer === "incomplete") throw new Error(failure.peek());
  if (answer === "anotherVersion") {
    await registration.update();
    if (registration.installing) await reaches(registration.installing, "installed");
  }
  return answer === "ready" && !registration.waiting ? "ready" : "outdated";
}

/** Reloads into the waiting version, unless other tabs need the old one. Says whether it did. */
export async function update(): Promise<boolean> {
  const waiting = (await ownRegistration())?.waiting;
  if (waiting) {
    if ((await ask(waiting, { kind: "takeOver" })) === "otherTabs") return false;
    await reaches(waiting, "activated");
  }
  location.reload();
  return true;
}

/** Not that of a folder above this one. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration();
  return found?.scope === FOLDER ? found : undefined;
}

function reaches(worker: ServiceWorker | null, state: ServiceWorkerState): Promise<void> {
  return new Promise((resolve, reject) => {
    const look = () => {
      if (worker?.state === state) resolve();
      else if (!worker || worker.state === "redundant") reject(new Error(failure.peek()));
    };
    worker?.addEventListener("statechange", look);
    look();
  });
}

function ask(worker: ServiceWorker | null, question: Question): Promise<Answer> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker?.postMessage(question, [port2]);
  });
}
