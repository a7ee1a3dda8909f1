export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The room for text in one frame, so that no two pieces of text overlap. */
export class Space {
  readonly #taken: Box[] = [];
  readonly #width: number;
  readonly #height: number;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
  }

  isFree({ left, top, width, height }: Box): boolean {
    const [right, bottom] = [left + width, top + height];
    if (left < 0 || top < 0 || right > this.#width || bottom > this.#height) return false;
    return !this.#taken.some(
      (box) =>
        left < box.left + box.width && box.left < right && top < box.top + box.height && box.top < bottom,
    );
  }

  take(box: Box): void {
    this.#taken.push(box);
  }
}
