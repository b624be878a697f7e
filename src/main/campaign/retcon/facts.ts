import { STORES } from '@api/group'
import type { Difference } from '@api/history'
import { groupName } from '@wording/names'
import { POST_PHRASES } from '@wording/post'
import { campaignOf, type Teller } from '../../features/campaign/current'
import { gameOf } from '../../features/games'
import { whereIs } from '../../features/post/status'
import { groups, heroes } from '../../store/schema'
import type { Store } from '../store'

/** With the id of the hero or group that it is about. */
export type FactDifference = Difference & { id: string }

type Facts = Map<string, { subject: string; facts: Record<string, string | number> }>

/** The present in game terms, by the id of whom each fact is about. */
export function factsOf(store: Store, { voice, dates }: Teller): Facts {
  const [say, { name, now }] = [voice.using(POST_PHRASES), campaignOf(store)]
  const all: Facts = new Map([['', { subject: name, facts: { [say('time')]: dates.moment(now) } }]])
  for (const { id, name: subject, status } of store.rows.list(heroes)) {
    if (status !== 'foe')
      all.set(id, { subject, facts: gameOf(store).sheets.factsOf(store, voice, id) })
  }
  for (const group of store.rows.list(groups)) {
    const stores = Object.fromEntries(
      STORES.map((each) => [voice.word(`store.${each}`), group[each]]),
    )
    all.set(group.id, {
      subject: groupName(voice, group),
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
