// What the page loads when it first needs a lesson.
import "./mentions.js";
import { Panel } from "./Panel.js";
import { panel } from "./Slot.js";

export { enter, openLessonFile, togglePanel } from "./rails.js";

panel.value = Panel;
