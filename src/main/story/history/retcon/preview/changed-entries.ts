import { isDeepStrictEqual } from 'node:util'
import type { Difference, OutdatedStep } from '@api/story/history'
import type { Formatters } from '@main/engine/current-campaign'
import type { Store } from '@main/engine/store'
import { isSameButForPosition } from '@main/store/borrowing'
import { rowOf } from '@main/store/columns-to-row'
import type { Trace } from '@main/store/history'
import type { Columns, Image } from '@main/store/images'
import type { Row } from '@main/store/rows'
import { chronicle } from '@main/store/schema'
import { describeEntry } from '@wording/base/entries'
import { RETCON_PHRASES } from '@wording/story/retcon'
import { entriesIn } from '../entry-identity'
import type { Outdated, Rebased } from '../rebase'

type Line = Row<typeof chronicle>

const ofChronicle = (images: Image[]) => images.filter(({ table }) => table === 'chronicle')
const lineOf = (columns: Columns | null) => columns && rowOf(chronicle, columns)

/**
 * The entries that a step which was not kept has written, on either line, as each line leaves them.
 * The tables hold the new line, and the images lead back from there and along the old one.
 */
function entriesOnBothLines({ images }: Store, { old, played }: Rebased) {
  const kept = new Set(played.flatMap(({ step, isKept }) => (isKept ? step : [])))
  const entries = new Map<string, { step: number; was: Columns | null; now: Columns | null }>()
  const changing = [
    ...old.flatMap(({ step: { id }, trace }) => (kept.has(id) ? [] : { step: id, trace })),
    ...played.filter(({ isKept }) => !isKept),
  ]
  for (const { step, trace } of changing)
    for (const { id } of ofChronicle(trace.images)) {
      if (entries.has(id)) continue
      const now = images.columnsOf('chronicle', id)
      entries.set(id, { step, was: now, now })
    }

  function walk(steps: { trace: Trace }[], side: 'before' | 'after'): void {
    for (const image of steps.flatMap(({ trace }) => ofChronicle(trace.images))) {
      const [entry, row] = [entries.get(image.id), image[side]]
      if (entry) entry.was = row && { ...(entry.was ?? entry.now), ...row }
    }
  }
  walk(played.toReversed(), 'before')
  walk(old, 'after')
  return [...entries.values()]
}

/** Words how the chronicle differs between the lines. */
export function entryDifferences(store: Store, { translator, dates }: Formatters) {
  const say = translator.using(RETCON_PHRASES)
  function textOf(line: Line | null): string {
    if (!line) return ''
    const text = `${dates.moment(line.at)} — ${describeEntry(translator, line.entry)}`
    return line.secret ? say('secretEntry', { text }) : text
  }

  function changedBy(rebased: Rebased) {
    const changed = entriesOnBothLines(store, rebased)
      .filter(({ was, now }) => !isSameButForPosition(was, now))
      .map(({ step, was, now }) => ({ step, was: lineOf(was), now: lineOf(now) }))
      .filter(({ was, now }) => !isDeepStrictEqual(was, now))
      .map((each) => ({ ...each, at: (each.now ?? each.was)?.at ?? 0 }))
      .sort((a, b) => a.step - b.step || a.at - b.at)
    const lines = changed
      .map(({ step, at, was, now }) => ({ step, at, was: textOf(was), now: textOf(now) }))
      .filter(({ was, now }) => was !== now)
    const n = changed.length - lines.length
    const refiled: Difference = {
      subject: say('chronicle'),
      what: say('refiled'),
      was: say('entries', { n }),
      now: say('entries', { n }),
      minor: true,
    }
    return {
      lines,
      refiled: n > 0 ? [refiled] : [],
      exposed: changed.flatMap(({ was, now }) =>
        was?.secret && now?.secret === false ? textOf(now) : [],
      ),
    }
  }

  /** What today's rules would have written in a step's place, with no edit at all. */
  function byRulesAlone({ step, stored, today }: Outdated): OutdatedStep {
    const [was = [], now = []] = [stored, today.images].map((each) =>
      entriesIn(each, step.id).map(textOf),
    )
    const { id, name, subject, at } = step
    return {
      ...{ step: id, name, subject, at },
      refusal: today.refusal ? { code: today.refusal.code, params: today.refusal.params } : null,
      was: was.filter((text) => !now.includes(text)),
      now: now.filter((text) => !was.includes(text)),
    }
  }

  return { changedBy, byRulesAlone }
}
