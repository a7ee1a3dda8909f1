// The choices about how one file is read. Each is there only where it applies to that file.
import type { JSX } from "preact";
import { Choice } from "../controls/Choice.js";
import { count } from "../controls/numbers.js";
import type { NodeData } from "../engine/wasm/engine.js";
import type { ImportReport, InForce, ReadOptions } from "../engine/wasm/formats.js";

type Options = [value: string, name: string][];

const BASES = { stated: "from the file", assumed: "assumed", chosen: "your choice" };
const SEPARATORS = {
  comma: "Comma",
  semicolon: "Semicolon",
  tab: "Tab",
  spaces: "Spaces",
  pipe: "Vertical bar",
};
const ENCODINGS = {
  "UTF-8": "Unicode",
  "UTF-16LE": "Unicode",
  "UTF-16BE": "Unicode",
  "windows-1252": "Western",
  macintosh: "Western, Mac",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "KOI8-R": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  GBK: "Simplified Chinese",
  Big5: "Traditional Chinese",
  Shift_JIS: "Japanese",
  "EUC-KR": "Korean",
};
const MOST_CHECKBOXES = 200;

interface Props {
  report: ImportReport;
  options: ReadOptions;
  /** For a graph's own file, the attributes that its nodes have. */
  data?: NodeData;
  onChange(change: ReadOptions): void;
}

export function ImportChoices({ report, options, data, onChange }: Props): JSX.Element {
  const named = (names: string[]): Options => names.map((name) => [name, name]);
  const [columns, none] = [named(report.columns), [["", "None"]] as Options];
  const { join } = report;

  const select = (
    label: string,
    key: keyof ReadOptions,
    choices: Options,
    inForce?: Partial<InForce<string>>,
  ) =>
    inForce && (
      <Select label={label} choices={choices} {...inForce} onChange={(value) => onChange({ [key]: value })} />
    );
  const either = (label: string, key: keyof ReadOptions, [no, yes]: string[], inForce?: InForce<boolean>) =>
    inForce && (
      <div class="field">
        <Head label={label} basis={inForce.basis} />
        <Choice
          label={label}
          choices={{ false: no, true: yes }}
          value={String(inForce.value)}
          onChange={(value) => onChange({ [key]: value === "true" })}
        />
      </div>
    );
  const attributes = report.tables.length === 0 && data?.columns.length ? data : undefined;
  const role = (label: string, key: "names" | "labels" | "split") =>
    select(
      label,
      key,
      [...none, ...(join ? columns : named(attributes?.columns.map(({ name }) => name) ?? []))],
      join?.[key] ??
        (attributes && { value: attributes.roles[key] ?? "", basis: key in options ? "chosen" : "assumed" }),
    );
  const formats = report.formats.map(({ format, description }): Options[0] => [format, description]);
  const encodings = Object.entries(ENCODINGS).map(([label, script]): Options[0] => [
    label,
    `${label} (${script})`,
  ]);
  const weight = report.weights?.value === "ignore" ? { ...report.weights, value: "" } : report.weight;

  return (
    <div class="import-choices">
      <fieldset aria-label="File">
        {formats.length > 1 && !join && select("Read as", "format", formats, report.format)}
        {select("Sheet", "sheet", named(report.sheets), report.sheet)}
        {select("Encoding", "encoding", encodings, report.encoding)}
        {select("Separator", "separator", Object.entries(SEPARATORS), report.separator)}
        {either("First row", "header", ["Data", "Header"], report.header)}
      </fieldset>
      <fieldset aria-label="Edges">
        {select("Source", "source", columns, report.source)}
        {select("Target", "target", columns, report.target)}
        {report.weight && weight ? (
          <Select
            label="Weight"
            choices={[...none, ...columns]}
            {...weight}
            onChange={(name) =>
              onChange(name ? { weight: name, weights: undefined } : { weight: undefined, weights: "ignore" })
            }
          />
        ) : (
          select("Weights", "weights", Object.entries({ strength: "Use", ignore: "Ignore" }), report.weights)
        )}
        {either("Direction", "directed", ["Undirected", "Directed"], report.directed)}
      </fieldset>
      <fieldset aria-label="Nodes">
        {select("Id", "id", columns, join?.id)}
        {role("Names", "names")}
        {role("Labels", "labels")}
        {role("Split", "split")}
        {either("Other ids", "addNodes", ["Leave out", "Add"], join?.addNodes)}
        {join && (
          <Features
            columns={report.columns.filter((name) => name !== join.id.value)}
            {...join.features}
            onChange={onChange}
          />
        )}
      </fieldset>
    </div>
  );
}

function Head({ label, basis }: { label: string; basis?: keyof typeof BASES }): JSX.Element {
  return (
    <div class="field-head">
      {label}
      <span class="basis" data-basis={basis}>
        {basis && BASES[basis]}
      </span>
    </div>
  );
}

type SelectProps = Partial<InForce<string>> & {
  label: string;
  choices: Options;
  onChange(value: string): void;
};

/** Its choices are a list, since an object would put columns that are named by numbers first. */
function Select({ label, choices, value = "", basis, onChange }: SelectProps): JSX.Element {
  const offered = choices.some(([choice]) => choice === value) ? choices : [[value, value], ...choices];
  return (
    <div class="field">
      <Head label={label} basis={basis} />
      <select
        class="button"
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {offered.map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

function Features({
  columns,
  value,
  basis,
  onChange,
}: InForce<string[]> & Pick<Props, "onChange"> & { columns: string[] }): JSX.Element {
  const used = new Set(value);
  const toggle = (column: string) => () =>
    onChange({ features: columns.filter((name) => used.has(name) !== (name === column)) });
  return (
    <div class="field features">
      <Head label="Features" basis={basis} />
      <fieldset class="checks" aria-label="Features">
        {columns.slice(0, MOST_CHECKBOXES).map((name) => (
          <label key={name}>
            <input type="checkbox" checked={used.has(name)} onChange={toggle(name)} />
            <span>{name}</span>
          </label>
        ))}
      </fieldset>
      <p class="help used">
        {count(used.size)} of {count(columns.length, "column")}
        {columns.length > MOST_CHECKBOXES && `; the first ${MOST_CHECKBOXES} are listed`}
        {used.size > 1 && (
          <button type="button" class="button small" onClick={() => onChange({ features: [] })}>
            Use none
          </button>
        )}
      </p>
    </div>
  );
}
