import { DOINGS, type Doing, type Work } from '@api/base/contract'

/** Work that takes longer is shown to the GM, and can be cancelled. */
export const LONG_MILLISECONDS = 400

const [CANCELLED, DOING, SHARE, SEALED, CELLS] = [0, 1, 2, 3, 4]
const [WHOLE, UNKNOWN] = [1000, -1]

/** Memory that both threads see, since one that is at work reads no messages. */
export class Signals {
  private readonly cells: Int32Array

  constructor(readonly buffer = new SharedArrayBuffer(CELLS * Int32Array.BYTES_PER_ELEMENT)) {
    this.cells = new Int32Array(buffer)
  }

  get work(): Work {
    const share = Atomics.load(this.cells, SHARE)
    const doing = DOINGS[Atomics.load(this.cells, DOING) - 1] ?? null
    const mayCancel = Atomics.load(this.cells, SEALED) === 0
    return { doing, share: doing && share !== UNKNOWN ? share / WHOLE : null, mayCancel }
  }

  show(doing: Doing | null, share?: number): void {
    Atomics.store(this.cells, DOING, doing ? DOINGS.indexOf(doing) + 1 : 0)
    Atomics.store(this.cells, SHARE, share === undefined ? UNKNOWN : share * WHOLE)
  }

  seal(): void {
    Atomics.store(this.cells, SEALED, 1)
  }

  /** For the next piece of work. */
  clear(): void {
    for (const cell of [DOING, SEALED]) Atomics.store(this.cells, cell, 0)
  }

  cancelUpTo(question: number): void {
    Atomics.store(this.cells, CANCELLED, question)
  }

  isCancelled(question: number): boolean {
    return question <= Atomics.load(this.cells, CANCELLED)
  }
}
