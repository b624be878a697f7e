import { z } from 'zod'
import { command, query } from '@api/base/contract'
import {
  changesOf,
  id,
  minutes,
  moment,
  name,
  optional,
  text,
  type Created,
} from '@api/base/fields'
import { texts } from '@api/base/prose'
import { recordFields, type AtlasRecord, type MayBeNote } from './atlas'
import { PARTY_ID } from './group'
import { reward, rewardChanges, type Reward } from './reward'

export const QUEST_STATES = ['rumoured', 'open', 'done', 'failed'] as const
export type QuestState = (typeof QUEST_STATES)[number]

export interface Quest extends AtlasRecord, MayBeNote {
  /** What is asked, in words that the players may read. */
  goal: string
  giverId: string | null
  /** The record that it leads to. The players are not told. */
  targetId: string | null
  /** The minutes that are allowed for it, from when it is taken. */
  term: number | null
  dueAt: number | null
  state: QuestState
  reward: Reward | null
  paid: boolean
}

const questFields = {
  name,
  goal: text,
  giverId: id.nullable(),
  targetId: id.nullable(),
  term: minutes.min(1).nullable(),
  dueAt: moment.nullable(),
  reward: reward.nullable(),
  ...recordFields,
}

export const questApi = {
  'quest.list': query('The quests of the atlas', {}).returns<Quest[]>(),
  'quest.create': command('Adds a quest to the atlas', {
    ...optional({ ...questFields, state: z.enum(QUEST_STATES) }),
    name,
    texts,
  }).returns<Created>(),
  'quest.edit': command('Changes a quest', {
    id,
    changes: changesOf({ ...questFields, reward: rewardChanges.nullable() }),
  }),
  'quest.setState': command('Takes, ends or puts back a quest; taking it starts its term', {
    id,
    state: z.enum(QUEST_STATES),
    /** On taking it, the players meet its giver and are told its pay. */
    openly: z.boolean().optional(),
  }),
  'quest.pay': command('Takes a quest as done, and pays its reward to a party', {
    id,
    groupId: id.default(PARTY_ID),
  }),
  'quest.remove': command('Deletes a quest', { id }),
}

export type QuestError = 'questPaid'

/** What the players are told when they take a quest openly. */
export interface Offer {
  giver: string
  /** The least and the most, since dice for it are thrown only when it is paid. */
  coins: [number, number]
  items: string[]
}

export interface QuestEntries {
  quest: { name: string; state: QuestState; goal: string; term: number | null; offer?: Offer }
}
