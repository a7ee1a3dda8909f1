// A bar for work that may be long. Once that is plain, it says how much longer.
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { duration } from "../controls/numbers.js";
import { TimeLeft } from "../state/time-left.js";

/** The pace of the first moments misleads, and a short wait needs no figure. */
const SETTLING_MILLISECONDS = 3000;
const LEAST_SECONDS = 10;

interface Props {
  label: string;
  share: number;
  /** The pace is measured afresh each time that this turns true. */
  isTimed: boolean;
  mayEndEarly?: boolean;
  children: ComponentChildren;
}

export function TimedProgress({ label, share, isTimed, mayEndEarly, children }: Props): JSX.Element {
  const clock = useMemo(() => ({ start: performance.now(), left: new TimeLeft() }), [isTimed, share > 0]);
  const seconds = useMemo(() => {
    const seconds = isTimed ? clock.left.estimate(share) : undefined;
    return performance.now() - clock.start > SETTLING_MILLISECONDS ? seconds : undefined;
  }, [clock, share]);
  const isLong = seconds !== undefined && seconds > LEAST_SECONDS;
  return (
    <div class="run-progress">
      <progress aria-label={label} max={1} value={share} />
      <span>
        {children}
        {isLong && ` · ${mayEndEarly ? "up to " : ""}${duration(seconds)} left`}
      </span>
    </div>
  );
}
