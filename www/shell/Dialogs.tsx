// The one modal dialog. What it shows is loaded when it is first asked for.
import { signal } from "@preact/signals";
import type { JSX } from "preact";

type Dialog = () => JSX.Element | null;

const shown = signal<Dialog>();

export function showDialog(dialog?: Dialog): void {
  shown.value = dialog;
}

export function Dialogs(): JSX.Element | null {
  const Shown = shown.value;
  return Shown ? <Shown /> : null;
}
