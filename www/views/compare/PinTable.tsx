// Every pinned run, with its scores and time.
import { max } from "d3-array";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { IconButton } from "../../controls/Icon.js";
import { figure, fixed } from "../../controls/numbers.js";
import { useSqueeze } from "../../controls/squeeze.js";
import { METRIC_NAMES, METRICS, OF_WALKS } from "./metrics.js";
import { pinOutcomes } from "./pinned-runs.js";
import { openInEmbed, pinKey, pinName, pins, showOnSide, sides, togglePin } from "./pins.js";
import { heatChoices } from "./settings.js";
import { summarise } from "./summary.js";

/** From the widest form to the narrowest. */
const FORMS = ["", "tight", "stacked", "stacked folded"];

export function PinTable(): JSX.Element {
  const metrics = METRIC_NAMES.filter((name) => name in heatChoices.value && !OF_WALKS.includes(name));
  const outcomes = pins.value.map((pin) => pinOutcomes.value.get(pinKey(pin)));
  const columns = metrics.map((metric) => summarise(outcomes, metric));
  const box = useRef<HTMLDivElement>(null);
  const form = FORMS[useSqueeze(box, FORMS.length - 1, `${metrics} ${pins.value.length}`)];
  return (
    <section class="card pin-table" aria-label="Pinned runs">
      <div class="scroll" ref={box}>
        <table class={form} style={{ "--figures": metrics.length + 1 }}>
          <thead>
            <tr>
              <th>A</th>
              <th>B</th>
              <th class="run">Pinned run</th>
              {metrics.map((metric) => (
                <th key={metric} class="figure" title={METRICS[metric].help}>
                  {METRICS[metric].label}
                </th>
              ))}
              <th class="figure" title="Of training, on this machine">
                Seconds
              </th>
              <td class="unpin" />
            </tr>
          </thead>
          <tbody>
            {pins.value.map((pin, at) => (
              <tr key={pinKey(pin)}>
                {["A", "B"].map((letter, side) => (
                  <td key={letter}>
                    <input
                      type="radio"
                      name={`side-${letter}`}
                      aria-label={`Show ${pinName(pin)} as ${letter}`}
                      checked={sides.value[side] === at}
                      onChange={() => showOnSide(side, at)}
                    />
                  </td>
                ))}
                <td class="run">
                  <button
                    type="button"
                    title={`Open in Embed: ${pinName(pin)}`}
                    onClick={() => openInEmbed(pin)}
                  >
                    {/* It breaks between its settings, and never inside one. */}
                    {pinName(pin).replace(/(?<!·) /g, "\u00a0")}
                  </button>
                </td>
                {metrics.map((metric, column) => {
                  const { mean, unavailable } = summarise([outcomes[at]], metric);
                  return (
                    <td
                      key={metric}
                      class="figure"
                      title={unavailable}
                      data-highest={mean === max(columns[column].values)}
                    >
                      {mean === undefined ? (unavailable ? "–" : "…") : fixed(mean, 3)}
                    </td>
                  );
                })}
                <td class="figure">{outcomes[at] ? figure(outcomes[at].seconds, 2) : "…"}</td>
                <td class="unpin">
                  <IconButton icon="close" label={`Unpin ${pinName(pin)}`} onClick={() => togglePin(pin)} />
                </td>
              </tr>
            ))}
          </tbody>
          <tfoot class="help">
            <tr>
              <td colSpan={2} />
              <td class="run" title="The commonest class, Adamic-Adar, random vectors or random clusters">
                {pins.value.length > 0
                  ? "Baseline, with no training"
                  : "Nothing is pinned. Choose a run, and press Pin."}
              </td>
              {columns.map(({ baseline }, column) => (
                <td key={metrics[column]} class="figure">
                  {baseline !== undefined && fixed(baseline, 3)}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
        {[...new Set(columns.map(({ unavailable }) => unavailable))].filter(Boolean).map((reason) => (
          <p key={reason} class="unavailable">
            {reason}
          </p>
        ))}
      </div>
    </section>
  );
}
