import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { webLink } from '@api/base/document'
import { changesOf, id, name, optional, shortText, text, type Created } from '@api/base/fields'
import type { Outcome } from '@api/play/encounter'

/** A session is planned until it starts. Each end has a real time and a game time. */
export interface Session {
  id: string
  name: string
  start: { realTime: number; at: number } | null
  end: { realTime: number; at: number } | null
  heroIds: string[]
  checklist: { text: string; done: boolean }[]
}

export interface Recap {
  entries: number
  hexes: number
  minutesMoving: number
  fights: { title: string; outcome: Outcome }[]
  /** Each hero's. */
  experience: { name: string; xp: number }[]
  loot: string[]
}

export interface PlayerRequest {
  id: string
  heroId: string | null
  what: string
  /** Real time. */
  since: number
  link: string
}

const requestFields = {
  heroId: id.nullable(),
  what: text.min(1),
  since: z.int().min(0).max(8e15),
  link: webLink,
}

export const sessionApi = {
  'session.list': query('Every session, newest first', {}).returns<Session[]>(),
  'session.recap': query('What a session’s entries add up to', { id }).returns<Recap>(),
  'session.create': command('Plans a session', { name }).returns<Created>(),
  'session.start': command('Starts a session, and ends the one that is running', { id }),
  'session.end': command('Ends a session', { id }),
  'session.edit': command('Changes a session', {
    id,
    changes: changesOf({
      name,
      heroIds: z.array(id).max(1000),
      checklist: z.array(z.strictObject({ text: shortText, done: z.boolean() })).max(200),
    }),
  }),
  'session.remove': command('Deletes a session; its entries stay', { id }),

  'request.list': query('What the players have been asked for', {}).returns<PlayerRequest[]>(),
  'request.create': command('Notes a request to a player, or with no hero to all', {
    ...optional(requestFields),
    what: requestFields.what,
  }).returns<Created>(),
  'request.edit': command('Changes a request', { id, changes: changesOf(requestFields) }),
  'request.remove': command('Takes a request as answered', { id }),
}

export type SessionError = 'sessionNotRunning'
