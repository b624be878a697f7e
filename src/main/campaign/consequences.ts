import type { ChronicleLine } from '@api/chronicle'
import type { Language } from '@api/fields'
import { STORES } from '@api/group'
import type { Consequences, Difference, Orphan } from '@api/history'
import { describeEntry } from '@wording/entries'
import { groupName } from '@wording/names'
import { POST_PHRASES } from '@wording/post'
import { campaignOf, tellerOf, type Teller } from '../features/campaign/current'
import { gameOf } from '../features/games'
import { mistakesIn } from '../features/post/mistakes'
import { whereIs } from '../features/post/status'
import type { Step } from '../store/history'
import type { Image } from '../store/images'
import { chronicle, encounters, groups, heroes, posts } from '../store/schema'
import type { Rebased } from './rebase'
import type { Store } from './store'

const MOST_LINES = 500

type Facts = Map<string, { subject: string; facts: Record<string, string | number> }>

/** The present in game terms, by the id of whom each fact is about. */
function factsOf(store: Store, { voice, dates }: Teller): Facts {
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

function differencesOf(before: Facts, after: Facts): Difference[] {
  return [...new Map([...before, ...after])].flatMap(([id, { subject }]) => {
    const [was, now] = [before.get(id)?.facts ?? {}, after.get(id)?.facts ?? {}]
    return Object.keys({ ...was, ...now })
      .filter((what) => was[what] !== now[what])
      .map((what) => ({
        subject,
        what,
        was: String(was[what] ?? ''),
        now: String(now[what] ?? ''),
      }))
  })
}

const madeIn = (images: Image[], name: string): string[] =>
  images.flatMap(({ table, id, before }) => (table === name && !before ? id : []))

/** Notes how things stand before a rebase, and returns what tells the difference after it. */
export function watchConsequences(store: Store, steps: Step[], language: Language) {
  const [{ rows, history }, teller] = [store, tellerOf(store, language)]
  const textOf = (line?: Pick<ChronicleLine, 'at' | 'entry'>) =>
    line ? `${teller.dates.moment(line.at)} — ${describeEntry(teller.voice, line.entry)}` : ''

  function linesOf(written: { step: number; images: Image[] }[]) {
    const made = written.flatMap(({ step, images }) =>
      madeIn(images, 'chronicle')
        .flatMap((id) => rows.find(chronicle, id) ?? [])
        .map((line) => ({ ...line, step })),
    )
    return new Map(made.map(({ id, step, at, entry }) => [id, { step, at, entry }]))
  }
  const oldImages = steps.map(({ id }) => ({ step: id, images: history.imagesOf(id) }))
  const [oldFacts, oldLines] = [factsOf(store, teller), linesOf(oldImages)]
  const oldFights = oldImages.flatMap(({ images }) =>
    madeIn(images, 'encounters').flatMap((id) => rows.find(encounters, id) ?? []),
  )

  return ({ traces, conflicts }: Rebased): Consequences => {
    const newLines = linesOf(traces.map(({ step, trace }) => ({ step, images: trace.images })))
    const lines = [...new Map([...oldLines, ...newLines])]
      .filter(([id]) => JSON.stringify(oldLines.get(id)) !== JSON.stringify(newLines.get(id)))
      .map(([id, { step, at }]) => ({
        step,
        at,
        was: textOf(oldLines.get(id)),
        now: textOf(newLines.get(id)),
      }))
      .filter(({ was, now }) => was !== now)
      .sort((a, b) => a.step - b.step || a.at - b.at)

    const refused = steps.filter(({ id }) =>
      conflicts.some(({ step, kind }) => step === id && kind === 'refused'),
    )
    const orphans = oldFights.flatMap(
      ({ id, groupId, title, kind, rating, foes, mapId, hex, spot, outcome }): Orphan | [] => {
        const first = refused.find(({ input }) =>
          JSON.stringify(input).includes(JSON.stringify(id)),
        )
        // A later ride through its hex may bring it back, too late for the steps that played it.
        const wasMissed = conflicts.some(
          (each) => each.kind === 'refused' && each.error.params.id === id,
        )
        if (!first || outcome === 'cancelled' || (rows.find(encounters, id) && !wasMissed))
          return []
        return {
          step: first.id,
          spot,
          encounter: {
            id,
            groupId,
            title,
            kind,
            rating,
            foes,
            site: mapId && hex ? { mapId, hex } : null,
          },
        }
      },
    )

    const wrongIds = new Set(mistakesIn(store, teller).map(({ postId }) => postId))
    return {
      differences: differencesOf(oldFacts, factsOf(store, teller)),
      lines: lines.slice(0, MOST_LINES),
      moreLines: Math.max(0, lines.length - MOST_LINES),
      orphans,
      wrongPosts: rows
        .list(posts)
        .flatMap(({ id, realTime, link }) => (wrongIds.has(id) ? { id, realTime, link } : [])),
    }
  }
}
