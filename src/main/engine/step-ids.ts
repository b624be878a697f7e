import { createHash } from 'node:crypto'

const SUBJECT_SIGNS = 8

/** The ids that one step makes. Played again, it gives the same thing the same id. */
export class StepIds {
  /** Those that were given in place of today's, by today's. They are stored with the step. */
  readonly former: Record<string, string> = {}
  private readonly counts = new Map<string, number>()

  /**
   * Format 1 numbered all things of a kind in the order of making. A rehearsal of such a step is
   * `numbered`, and so learns which number meant what.
   */
  constructor(
    private readonly origin: string,
    private readonly known: Map<string, string> | 'numbered',
  ) {}

  next(kind: string, subject?: string): string {
    const hash = subject && createHash('sha256').update(subject).digest('hex')
    const stem = `${kind}-${this.origin}`
    const id = this.counted('id', hash ? `${stem}.${hash.slice(0, SUBJECT_SIGNS)}` : stem)
    const former = this.known === 'numbered' ? this.counted('old', stem) : this.known.get(id)
    if (former && former !== id) this.former[id] = former
    return former ?? id
  }

  private counted(series: string, stem: string): string {
    const number = (this.counts.get(`${series} ${stem}`) ?? 0) + 1
    this.counts.set(`${series} ${stem}`, number)
    return number > 1 ? `${stem}-${number}` : stem
  }
}
