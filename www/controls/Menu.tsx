import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon.js";

export interface MenuItem {
  label: string;
  /** The heading that it stands under. */
  group?: string;
  act(): void;
}

export function Menu({ label, items }: { label: string; items: readonly MenuItem[] }): JSX.Element {
  const isOpen = useSignal(false);
  const root = useRef<HTMLDivElement>(null);
  const buttons = () => [...(root.current?.querySelectorAll("button") ?? [])];
  const close = () => {
    isOpen.value = false;
    buttons()[0].focus();
  };

  useEffect(() => {
    if (!isOpen.value) return;
    buttons()[1].focus();
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event) => {
      if (!root.current?.contains(target as Node)) isOpen.value = false;
    };
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeIfOutside, listening);
    return () => listening.abort();
  }, [isOpen.value]);

  const onKeyDown = (event: KeyboardEvent) => {
    const entries = buttons().slice(1);
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move)
      entries.at((entries.indexOf(event.target as HTMLButtonElement) + move) % entries.length)?.focus();
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
  };

  return (
    <div class="menu" ref={root}>
      <button
        type="button"
        class="button"
        aria-haspopup="menu"
        aria-expanded={isOpen.value}
        onClick={() => {
          isOpen.value = !isOpen.value;
        }}
      >
        {label} <Icon name="down" />
      </button>
      {isOpen.value && (
        <div class="popup" role="menu" aria-label={label} onKeyDown={onKeyDown}>
          {items.map((item) => (
            <button
              key={item.label}
              type="button"
              role="menuitem"
              onClick={() => {
                close();
                item.act();
              }}
            >
              {item.label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
