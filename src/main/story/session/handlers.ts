import { refuse } from '@api/base/errors'
import { LIMITS } from '@api/base/fields'
import type { Recap, sessionApi } from '@api/story/session'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Context, Handlers, QueryContext } from '@main/engine/context'
import { CAMPAIGN_ID, campaignOf, nowOf } from '@main/engine/current-campaign'
import { partyIdsOf } from '@main/play/group/lineage'
import { campaigns, chronicle, heroes, requests, sessions } from '@main/store/schema'
import { openRequests } from '../inbox/requests'

function recapOf(view: QueryContext, sessionId: string): Recap {
  const [{ rows }, partyIds] = [view, partyIdsOf(view)]
  const lines = rows.list(chronicle, { sessionId })
  const recap: Recap = {
    entries: lines.length,
    hexes: 0,
    minutesMoving: 0,
    fights: [],
    experience: [],
    loot: [],
  }
  const earned = new Map<string, number>()
  for (const { entry } of lines) {
    if (entry.kind === 'entered' && partyIds.has(entry.group.id)) {
      recap.hexes++
      recap.minutesMoving += entry.minutes
    } else if (
      entry.kind === 'encounterClosed' &&
      entry.encounterKind === 'fight' &&
      entry.outcome !== 'cancelled'
    ) {
      recap.fights.push({ title: entry.title, outcome: entry.outcome })
    } else if (entry.kind === 'xpAwarded') {
      for (const name of entry.heroes) earned.set(name, (earned.get(name) ?? 0) + entry.each)
    } else if (entry.kind === 'loot') recap.loot.push(...entry.items)
  }
  return { ...recap, experience: [...earned].map(([name, xp]) => ({ name, xp })) }
}

const stampOf = (context: Context) => ({ realTime: context.realTime, at: nowOf(context) })

function endRunning(context: Context): void {
  const { sessionId } = campaignOf(context)
  if (sessionId) context.rows.update(sessions, sessionId, { end: stampOf(context) })
  context.rows.update(campaigns, CAMPAIGN_ID, { sessionId: null })
}

export const sessionHandlers: Handlers<typeof sessionApi> = {
  'session.list': ({ rows }) =>
    rows
      .list(sessions, {}, { newestFirst: true })
      .sort((a, b) => (b.start?.at ?? LIMITS.moment) - (a.start?.at ?? LIMITS.moment)),
  'session.recap': (view, { id }) => recapOf(view, id),

  'session.create': (context, { name }) =>
    createRow(context, sessions, 'session', {
      name,
      start: null,
      end: null,
      heroIds: [],
      checklist: [],
    }),
  'session.start'(context, { id }) {
    const { rows } = context
    const { name, start, heroIds } = rows.get(sessions, id)
    context.about(name)
    endRunning(context)
    const present =
      heroIds.length > 0 ? heroIds : rows.list(heroes, { status: 'active' }).map((hero) => hero.id)
    rows.update(sessions, id, { start: start ?? stampOf(context), end: null, heroIds: present })
    rows.update(campaigns, CAMPAIGN_ID, { sessionId: id })
  },
  'session.end'(context, { id }) {
    context.about(context.rows.get(sessions, id).name)
    if (campaignOf(context).sessionId !== id) refuse('sessionNotRunning')
    endRunning(context)
  },
  'session.edit': (context, edit) => editRow(context, sessions, edit),
  'session.remove'(context, { id }) {
    if (campaignOf(context).sessionId === id) endRunning(context)
    removeRow(context, sessions, id)
  },

  'request.list': openRequests,
  'request.create': (context, fields) =>
    createRow(context, requests, 'request', {
      heroId: null,
      since: context.realTime,
      link: '',
      ...fields,
    }),
  'request.edit': (context, edit) => editRow(context, requests, edit),
  'request.remove': (context, { id }) => void removeRow(context, requests, id),
}
