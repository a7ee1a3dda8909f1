import type { JSX } from "preact";
import { Menu } from "../controls/Menu.js";
import { views } from "../state/view.js";

export function ExportMenu(): JSX.Element {
  return <Menu label="Export" items={views.value.toReversed().flatMap((view) => view.exports)} />;
}
