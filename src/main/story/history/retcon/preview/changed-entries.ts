import { isDeepStrictEqual } from 'node:util'
import type { Difference, OutdatedStep } from '@api/story/history'
import type { Formatters } from '@main/engine/current-campaign'
import type { Store } from '@main/engine/store'
import { rowOf } from '@main/store/columns-to-row'
import type { Columns, Image } from '@main/store/images'
import type { Row } from '@main/store/rows'
import { chronicle } from '@main/store/schema'
import { describeEntry } from '@wording/base/entries'
import { RETCON_PHRASES } from '@wording/story/retcon'
import { entriesIn } from '../entry-identity'
import type { Played } from '../new-line'
import type { Outdated } from '../rebase'
import type { OldStep } from './orphans'

type Line = Row<typeof chronicle>

const ofChronicle = (images: Image[]) => images.filter(({ table }) => table === 'chronicle')
const lineOf = (columns: Columns | null) => columns && rowOf(chronicle, columns)

/** Notes the entries that the old line wrote, to be compared with the new line's. */
export function watchEntries(
  { images }: Store,
  { translator, dates }: Formatters,
  written: OldStep[],
) {
  const say = translator.using(RETCON_PHRASES)
  function textOf(line: Line | null): string {
    if (!line) return ''
    const text = `${dates.moment(line.at)} — ${describeEntry(translator, line.entry)}`
    return line.secret ? say('secretEntry', { text }) : text
  }

  const old = new Map<string, { step: number; columns: Columns | null }>()
  for (const { step, images: all } of written) {
    for (const { id } of ofChronicle(all))
      if (!old.has(id)) old.set(id, { step: step.id, columns: images.columnsOf('chronicle', id) })
  }

  function changedBy(played: Played[]) {
    // An entry that the old line left alone is as it was before the new line first touched it.
    const others: typeof old = new Map()
    for (const { step, trace } of played.toReversed()) {
      for (const { id, before } of ofChronicle(trace.images).filter(({ id }) => !old.has(id)))
        others.set(id, { step, columns: before && { ...others.get(id)?.columns, ...before } })
    }
    const changed = [...old, ...others]
      .map(([id, { step, columns }]) => {
        const now = images.columnsOf('chronicle', id)
        return { step, was: lineOf(columns && { ...now, ...columns }), now: lineOf(now) }
      })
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
