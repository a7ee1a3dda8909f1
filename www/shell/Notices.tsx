import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../controls/Icon.js";
import { CodeBox } from "../exports/CodeBox.js";
import { type Notice, problem, remark } from "../state/tasks.js";

export function Notices(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      <Banner notice={problem} role="alert" />
      <Banner notice={remark} role="note" />
    </div>
  );
}

function Banner({
  notice,
  role,
}: {
  notice: Signal<Notice | undefined>;
  role: "alert" | "note";
}): JSX.Element | null {
  if (!notice.value) return null;
  const { message, copyable, actions = [] } = notice.value;
  return (
    <div class="card notice" role={role}>
      <p class="message">{message}</p>
      {copyable && (
        <input
          type="text"
          readOnly
          aria-label="Link"
          value={copyable}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {actions.map(({ label, act }) => (
        <button key={label} type="button" class="button" onClick={act}>
          {label}
        </button>
      ))}
      <IconButton
        icon="close"
        label="Dismiss"
        onClick={() => {
          notice.value = undefined;
        }}
      />
      {notice.value.code && <CodeBox {...notice.value.code} />}
    </div>
  );
}
