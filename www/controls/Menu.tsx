import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon.js";

export interface MenuItem {
  label: string;
  /** The heading that it stands under. */
  group?: string;
  /** For the Export menu, if it isn't always. */
  isOffered?(): boolean;
  act(): void;
}

interface Props {
  label: string;
  /** It stands in for the label. */
  icon?: IconName;
  /** A function is called only while the menu is open. */
  items: readonly MenuItem[] | (() => readonly MenuItem[]);
}

/** In pixels, between a long menu and the bottom of the window. */
const CLEARANCE = 8;

export function Menu({ label, icon, items }: Props): JSX.Element {
  const isOpen = useSignal(false);
  const [root, popup] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const buttons = () => [...(root.current?.querySelectorAll("button") ?? [])];
  const close = () => {
    isOpen.value = false;
    buttons()[0].focus();
  };

  useLayoutEffect(() => {
    if (!popup.current) return;
    const room = innerHeight - popup.current.getBoundingClientRect().top - CLEARANCE;
    popup.current.style.maxHeight = `${room}px`;
    buttons()[1].focus();
  }, [isOpen.value]);

  useEffect(() => {
    if (!isOpen.value) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event) => {
      if (!root.current?.contains(target as Node)) isOpen.value = false;
    };
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeIfOutside, listening);
    return () => listening.abort();
  }, [isOpen.value]);

  const onKeyDown = (event: KeyboardEvent) => {
    const next = entryFor(event, buttons().slice(1));
    if (next) next.focus();
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  const entry = (item: MenuItem) => (
    <button
      key={item.label}
      type="button"
      role="menuitem"
      tabIndex={-1}
      onClick={() => {
        close();
        item.act();
      }}
    >
      {item.label}
    </button>
  );
  const shown = !isOpen.value ? [] : typeof items === "function" ? items() : items;
  const groups = [...new Set(shown.map(({ group }) => group))];

  return (
    <div class="menu" ref={root}>
      <button
        type="button"
        class={icon ? "icon-button" : "button"}
        title={icon && label}
        aria-label={icon && label}
        aria-haspopup="menu"
        aria-expanded={isOpen.value}
        onClick={() => {
          isOpen.value = !isOpen.value;
        }}
      >
        {!icon && `${label} `}
        <Icon name={icon ?? "down"} />
      </button>
      {isOpen.value && (
        <div class="popup" ref={popup} role="menu" aria-label={label} onKeyDown={onKeyDown}>
          {groups.map((group) => {
            const entries = shown.filter((item) => item.group === group).map(entry);
            if (!group) return entries;
            return (
              <fieldset key={group}>
                <legend>{group}</legend>
                {entries}
              </fieldset>
            );
          })}
        </div>
      )}
    </div>
  );
}

/** Where a key leads: along the entries, to either end, or to the next that starts with its letter. */
function entryFor(
  { key, target, ctrlKey, metaKey }: KeyboardEvent,
  entries: HTMLElement[],
): HTMLElement | undefined {
  const at = entries.indexOf(target as HTMLElement);
  const place = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[key];
  if (place !== undefined) return entries.at(place % entries.length);
  if (ctrlKey || metaKey) return undefined;
  const onwards = [...entries.slice(at + 1), ...entries.slice(0, at + 1)];
  return onwards.find(({ textContent }) => textContent?.[0].toLowerCase() === key.toLowerCase());
}
