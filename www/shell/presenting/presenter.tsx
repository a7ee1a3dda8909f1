// Presenting: large type and marks, with as much of the screen as can be spared left to the pictures.
import "./presenting.css";
import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../../controls/Icon.js";
import { isAboutPicture, isLessonOpen, place } from "../../lessons/state.js";
import { isPresenting, markScale } from "../../state/display.js";
import { isLinked, isShown, presentedParts } from "../../state/parts.js";
import { remark, remarkBriefly } from "../../state/tasks.js";
import { currentView } from "../../state/view.js";
import { fillScreen, showKeys } from "../Present.js";
import { controls } from "../Transport.js";
import { onPresenterKey, watchTabbing } from "./keys.js";
import { keepSettingsInUse, SWITCHES, switched, toggle } from "./switches.js";

/** The size of the root's type, in pixels, at which a canvas's names match the page's small text. */
const UNSCALED_TYPE = 14;
/** Link keys, and modes, that mean little without the cards beneath the pictures. */
const ABOUT_NUMBERS = /^(step|scores|target)=|^mode=(pins|step|new|problem|depths)$/;

const isAboutNumbers = computed(() =>
  [...currentView().describeRun(), ...currentView().describeFocus()].some(
    ([key, value]) => value !== undefined && ABOUT_NUMBERS.test(`${key}=${value}`),
  ),
);

let hasPresented = false;

export function present(): void {
  if (isPresenting.peek()) return;
  const listening = new AbortController();
  const { signal: ended } = listening;
  const stopChoosing = effect(chooseParts);
  isPresenting.value = true;

  const scaleMarks = () => {
    markScale.value = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / UNSCALED_TYPE;
  };
  scaleMarks();
  // The type changes with the window and with the parts on show, and the room's size with it.
  const resizing = new ResizeObserver(scaleMarks);
  resizing.observe(document.querySelector(".hall") ?? document.body);
  // Before the control that has the focus can take the key.
  addEventListener("keydown", onPresenterKey, { signal: ended, capture: true });
  watchTabbing(ended);
  addEventListener("input", keepSettingsInUse, { signal: ended, capture: true });
  const leaveWithScreen = () => {
    if (!document.fullscreenElement) isPresenting.value = false;
  };
  document.addEventListener("fullscreenchange", leaveWithScreen, listening);
  if (!hasPresented && matchMedia("(any-hover: hover)").matches) greet(ended);
  hasPresented = true;

  const stop = effect(() => {
    if (isPresenting.value) return;
    for (const end of [stop, stopChoosing]) end();
    listening.abort();
    resizing.disconnect();
    markScale.value = 1;
    if (document.fullscreenElement) leaveScreen();
  });
}

/** That takes a while. If presenting has begun again by then, it must not end with the screen. */
function leaveScreen(): void {
  const goOnIfBack = (event: Event) => {
    if (!isPresenting.peek()) return;
    event.stopImmediatePropagation();
    fillScreen();
  };
  document.addEventListener("fullscreenchange", goOnIfBack, { once: true });
  void document.exitFullscreen();
}

function chooseParts(): void {
  // While it plays, a link has no step. The cards stay as they were, so that the pictures don't jump.
  const wereShown = controls.value?.isPlaying && presentedParts.peek().numbers === true;
  const isCalledFor =
    isLinked("numbers") &&
    (isLessonOpen.value ? !isAboutPicture.value : isAboutNumbers.value || Boolean(wereShown));
  const numbers = switched.value.numbers ?? isCalledFor;
  presentedParts.value = {
    numbers,
    // The cards need the whole width.
    settings: isLinked("settings") && !place.value && !numbers,
    ...switched.value,
  };
}

/** It goes at the first key, so that it never covers what is being shown. */
function greet(ended: AbortSignal): void {
  remarkBriefly("→ is next, ← goes back, Space plays and Esc leaves.", [
    { label: "All keys", act: showKeys },
  ]);
  const greeting = remark.peek();
  const dismiss = (event: Event) => {
    if (
      remark.peek() === greeting &&
      (event as KeyboardEvent).key !== "Tab" &&
      !(event.target as Element).closest?.(".notice")
    )
      remark.value = undefined;
  };
  addEventListener("keydown", dismiss, { signal: ended, capture: true });
  ended.addEventListener("abort", dismiss);
}

export function Tools(): JSX.Element {
  return (
    <>
      <fieldset class="switches" aria-label="Parts on show">
        {SWITCHES.map(({ part, label, key }) => (
          <IconButton
            key={part}
            icon={part}
            label={`${label} (${key})`}
            isPressed={isShown(part)}
            onClick={() => toggle(part)}
          />
        ))}
      </fieldset>
      <IconButton icon="keys" label="Keys (?)" onClick={showKeys} />
    </>
  );
}
