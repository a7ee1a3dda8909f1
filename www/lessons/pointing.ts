// Ringing the part of the view that a step is about, and bringing it on screen.
import { isAtRest, problem } from "../state/tasks.js";
import { isAboutPicture } from "./state.js";

const PARTS = ":is(section, aside, fieldset)[aria-label]";
/** A part that is missing when the view is at rest is a mistake in the lesson. It is looked for this often. */
const PATIENCE_MILLISECONDS = 1000;
const MARGIN_PIXELS = 8;

/** Parts of a view appear and grow as its results come, so it follows them until the returned function is called. */
export function pointAt(name: string | undefined, where: string): (() => void) | undefined {
  if (!name) {
    isAboutPicture.value = false;
    return undefined;
  }
  const room = document.querySelector(".room") as HTMLElement;
  const selector = `${PARTS}[aria-label="${CSS.escape(name)}"]`;
  let pointed: HTMLElement | null = null;

  const [growth, listening] = [
    new ResizeObserver(() => pointed && bringIntoView(pointed, room)),
    new AbortController(),
  ];
  // From the user's first move, the scrolling is theirs.
  for (const type of ["pointerdown", "wheel", "keydown"])
    addEventListener(type, () => growth.disconnect(), listening);

  const look = () => {
    if (pointed?.isConnected && pointed.matches(selector)) return;
    delete pointed?.dataset.pointed;
    pointed = room.querySelector(selector);
    if (!pointed) return;
    pointed.dataset.pointed = "";
    isAboutPicture.value = pointed.matches(".pane");
    choosePicture(pointed, room);
    for (const part of [pointed, ...room.children]) growth.observe(part);
  };
  const watcher = new MutationObserver(look);
  watcher.observe(room, { childList: true, subtree: true, attributeFilter: ["aria-label"] });
  look();

  const timer = setInterval(() => {
    if (!pointed && !isAtRest.peek()) return;
    clearInterval(timer);
    if (pointed) return;
    isAboutPicture.value = false;
    const names = Array.from(room.querySelectorAll(PARTS), ({ ariaLabel }) => `"${ariaLabel}"`).join(", ");
    problem.value ??= { message: `${where}: there is no "${name}" to point at. The view has ${names}.` };
  }, PATIENCE_MILLISECONDS);

  return () => {
    clearInterval(timer);
    listening.abort();
    growth.disconnect();
    watcher.disconnect();
    delete pointed?.dataset.pointed;
  };
}

function bringIntoView(part: HTMLElement, room: HTMLElement): void {
  choosePicture(part, room);
  scrollTo(part, room);
}

/** A phone shows one of the two pictures at a time. A card goes with the first. */
function choosePicture(part: HTMLElement, room: HTMLElement): void {
  const side = part.matches(".right, .survey") ? 1 : 0;
  const choice = room.querySelectorAll<HTMLElement>(".picture-choice input")[side];
  if (choice?.offsetParent) choice.click();
}

/** `scrollIntoView` would also scroll a page that embeds this one. */
function scrollTo(part: HTMLElement, room: HTMLElement): void {
  const isPinned = (bar: Element) => ["fixed", "sticky"].includes(getComputedStyle(bar).position);
  const bars = [...document.querySelectorAll(".lesson, .transport")].filter(isPinned);
  const ceiling = Math.max(0, room.getBoundingClientRect().top);
  const floor = Math.min(innerHeight, ...bars.map((bar) => bar.getBoundingClientRect().top));
  const { top, bottom } = part.getBoundingClientRect();
  const scroller = getComputedStyle(room).overflowY === "visible" ? window : room;
  // On a phone a card goes as low as it can, which leaves room for its picture above it.
  const staysPut = scroller === room || !part.matches(".cards > *");
  if (!part.offsetParent || (staysPut && top >= ceiling && bottom <= floor)) return;
  // Its foot comes into view, unless its head would then leave.
  const highest = scroller === room ? ceiling : 0;
  scroller.scrollBy(0, Math.min(top - highest - MARGIN_PIXELS, bottom - floor + MARGIN_PIXELS));
}
