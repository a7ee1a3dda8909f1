// A canvas's path, as the data of SVG's.

const TURN = 2 * Math.PI;

/** A hundredth of a pixel is finer than anyone can see. */
export const rounded = (value: number) => Math.round(value * 100) / 100;

export class Path {
  data = "";

  add(command: string, ...numbers: number[]): void {
    // A canvas ignores such a call too.
    if (!numbers.every(Number.isFinite)) return;
    this.data += (command === "L" && !this.data ? "M" : command) + numbers.map(rounded).join(" ");
  }

  arc(x: number, y: number, radius: number, from: number, to: number, isBackwards = false): void {
    const [sign, at] = [
      isBackwards ? -1 : 1,
      (turn: number) => [x + radius * Math.cos(turn), y + radius * Math.sin(turn)],
    ];
    const wanted = sign * (to - from);
    const angle = wanted >= TURN ? TURN : ((wanted % TURN) + TURN) % TURN;
    this.add("L", ...at(from));
    // SVG finds an arc's centre from its ends, which for half a turn or more is ill-conditioned.
    const parts = Math.ceil(angle / (TURN / 3));
    for (let part = 1; part <= parts; part++)
      this.add("A", radius, radius, 0, 0, isBackwards ? 0 : 1, ...at(from + (sign * angle * part) / parts));
  }

  rect(x: number, y: number, width: number, height: number): this {
    this.add("M", x, y);
    this.add("h", width);
    this.add("v", height);
    this.add("h", -width);
    this.add("z");
    return this;
  }

  roundRect(x: number, y: number, width: number, height: number, wanted = 0): void {
    const radius = Math.min(wanted, width / 2, height / 2);
    const [left, right, top, bottom] = [x + radius, x + width - radius, y + radius, y + height - radius];
    this.add("M", x + width, top);
    [
      [right, bottom],
      [left, bottom],
      [left, top],
      [right, top],
    ].forEach(([x, y], quarter) => {
      this.arc(x, y, radius, (quarter * TURN) / 4, ((quarter + 1) * TURN) / 4);
    });
    this.add("z");
  }
}
