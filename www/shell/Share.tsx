import type { JSX } from "preact";
import { currentLink } from "../state/history.js";
import { FILE_PREFIX } from "../state/opening.js";
import { remark, remarkBriefly } from "../state/tasks.js";
import { opened } from "../state/workspace.js";

export function Share(): JSX.Element {
  return (
    <button type="button" class="button share" onClick={share}>
      Share
    </button>
  );
}

async function share(): Promise<void> {
  const link = currentLink();
  const isOwnFile = opened.peek().source.name.startsWith(FILE_PREFIX);
  const holds = isOwnFile
    ? "It holds your settings, but not your graph."
    : "It opens with these same numbers.";
  try {
    await navigator.clipboard.writeText(link);
    remarkBriefly(`Link copied. ${holds}`);
  } catch {
    remark.value = { message: `Copy this link. ${holds} ${link}` };
  }
}
