// The tabs. A view brings its own work, link keys and exports; the graph and the selection are shared.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { MenuItem } from "../controls/Menu.js";
import type { Shading } from "./colours.js";
import type { Entry, LinkReader } from "./link-reader.js";
import type { Opened } from "./workspace.js";

export interface View {
  /** Its name in links. */
  name: string;
  title: string;
  Page(): JSX.Element;
  /** Starts its work, once. That work rests while `isShown` is false. */
  follow(): void;
  exports: readonly MenuItem[];
  usesWeights(): boolean;
  /** What the nodes' colours and sizes show here, if the view decides that and not the user. */
  shading?(): Shading;
  /** The link's keys that decide the numbers. */
  describeRun(): Entry[];
  /** The link's keys that say what is being looked at. */
  describeFocus(): Entry[];
  restore(link: LinkReader): void;
  /** Called, whichever view is shown, at the moment that another graph opens. */
  onOpen?(before: Opened): void;
}

/** Set once at start-up, in the order of the tabs. */
export const views: View[] = [];
export const USUAL_VIEW = "embed";
export const viewName = signal(USUAL_VIEW);

export function currentView(): View {
  return views.find(({ name }) => name === viewName.value) ?? views[0];
}

/** A multiple of Play's usual pace. Infinity is as fast as the engine goes. */
export const speed = signal(1);
