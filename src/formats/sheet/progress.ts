import { readRankedList } from './figures'
import type { Line } from './lines'
import type { ReadLine } from './meanings'
import { languageOf } from './money'
import type { SheetRules, Standing } from './rules'
import { readHeading, type Heading } from './sections'

export const isRanked = (line: Line | undefined): boolean =>
  readRankedList(line?.text ?? '').ranked.length > 0

/** How far the walk down a sheet has come, which the readers of its parts share. */
export class Progress<Key extends string> {
  name = ''
  readonly read: ReadLine[] = []
  readonly standing: Standing = {
    section: undefined,
    after: undefined,
    isApart: true,
    isInRun: false,
  }
  /** No score or list has been met yet. */
  isAtTop = true
  hasLists = false
  /** Lines that go to the note though something was read from them. */
  readonly alsoNoted = new Set<number>()
  readonly language: 0 | 1
  private readonly indices: Map<number, number>
  /** Where the plain heading of the skills stands, if anywhere. */
  readonly skillsAt: number

  constructor(
    readonly lines: Line[],
    readonly rules: SheetRules<Key>,
  ) {
    this.language = languageOf(lines.map(({ text }) => text).join(''))
    this.indices = new Map(lines.map(({ at }, index) => [at, index]))
    this.skillsAt =
      lines.find(({ text }) =>
        /^(?:навыки|умения|скилл?ы|skills)$/i.test(readHeading(text)?.label ?? ''),
      )?.at ?? -1
  }

  /** So many lines below the one that is being read. */
  below({ at }: Line, count: number): Line[] {
    const from = (this.indices.get(at) ?? 0) + 1
    return this.lines.slice(from, from + count)
  }

  pass(divider: 'rule' | 'scores' | Heading): void {
    this.rules.describing.close()
    this.rules.pass?.(divider, this.standing)
  }
}
