import { STORES } from '@api/play/group'
import type { Difference } from '@api/story/history'
import { campaignOf, type Formatters } from '@main/engine/current-campaign'
import type { Store } from '@main/engine/store'
import { coinsOf } from '@main/play/money/coins'
import { groups, heroes } from '@main/store/schema'
import { groupName } from '@wording/base/names'
import { POST_PHRASES } from '@wording/story/post-phrases'
import { whereIs } from '../../../post/status'

/** With the id of the hero or group that it is about. */
export type FactDifference = Difference & { id: string }

type Facts = Map<string, { subject: string; facts: Record<string, string | number> }>

/** The present in game terms, by the id of whom each fact is about. */
export function factsOf(store: Store, { translator, dates }: Formatters): Facts {
  const [say, { name, now }] = [translator.using(POST_PHRASES), campaignOf(store)]
  const all: Facts = new Map([['', { subject: name, facts: { [say('time')]: dates.moment(now) } }]])
  for (const { id, name: subject, status } of store.rows.list(heroes)) {
    if (status === 'foe') continue
    const purse = { [translator.word('purse')]: coinsOf(store, id) }
    all.set(id, {
      subject,
      facts: { ...store.game.sheets.factsOf(store, translator, id), ...purse },
    })
  }
  for (const group of store.rows.list(groups)) {
    const stores = Object.fromEntries(
      STORES.map((each) => [translator.word(`store.${each}`), group[each]]),
    )
    all.set(group.id, {
      subject: groupName(translator, group),
      facts: {
        [say('where')]: whereIs(store, group),
        [say('headcount')]: group.headcount,
        ...stores,
      },
    })
  }
  return all
}

export function differencesOf(before: Facts, after: Facts): FactDifference[] {
  return [...new Map([...before, ...after])].flatMap(([id, { subject }]) => {
    const [was, now] = [before.get(id)?.facts ?? {}, after.get(id)?.facts ?? {}]
    return Object.keys({ ...was, ...now })
      .filter((what) => was[what] !== now[what])
      .map((what) => ({
        id,
        subject,
        what,
        was: String(was[what] ?? ''),
        now: String(now[what] ?? ''),
      }))
  })
}
