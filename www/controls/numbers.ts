// Numbers as the page writes them. One locale, so that a lesson reads the same everywhere.
const MINUS = "−";

export function count(value: number, noun?: string): string {
  const digits = value.toLocaleString("en");
  return noun ? `${digits} ${noun}${value === 1 ? "" : "s"}` : digits;
}

/** Short enough for an axis, such as 20K. */
export const compact: (value: number) => string = new Intl.NumberFormat("en", { notation: "compact" }).format;

/** Rounded to this many significant digits, without trailing zeros. */
export function figure(value: number, digits = 4): string {
  const rounded = Number(value.toPrecision(digits));
  const isExtreme = rounded !== 0 && (Math.abs(rounded) < 1e-4 || Math.abs(rounded) >= 1e7);
  return (isExtreme ? rounded.toExponential() : String(rounded)).replace(/^-/, MINUS);
}

export function fixed(value: number, decimals: number): string {
  return value
    .toFixed(decimals)
    .replace(/^-(?=[0.]*$)/, "")
    .replace(/^-/, MINUS);
}

/** A chance that is not 0 or 1 is never rounded to one. */
export function percent(share: number): string {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share > 0.995 && share < 1) return ">99%";
  return `${(100 * share).toFixed(share > 0 && share < 0.0995 ? 1 : 0)}%`;
}

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** A typed number, which may have a decimal comma or be a fraction such as 1/16. NaN if it is neither. */
export function parseTyped(text: string): number {
  const parts = text
    .split("/")
    .map((part) => Number(part.trim().replace(/^(\d*),(?!\d{3}$)|^(0),/, "$1$2.") || NaN));
  return parts.length > 2 ? NaN : parts[0] / (parts[1] ?? 1);
}
