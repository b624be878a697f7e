// An id in these rows may outlive what it names, so that undoing a deletion needs nothing mended.
import type { Deed, PlanStep } from '@api/play/faction'
import type { Attitude, Tie } from '@api/play/person'
import type { QuestState } from '@api/play/quest'
import type { Reward } from '@api/play/reward'
import { flag, json, number, table, textColumn } from '../columns'

export const people = table('people', {
  name: textColumn().notNull(),
  role: textColumn().notNull(),
  placeId: textColumn(),
  factionId: textColumn(),
  foeId: textColumn(),
  attitude: textColumn<Attitude>().notNull(),
  ties: json<Tie[]>().notNull(),
  known: flag().notNull(),
  picture: textColumn(),
  /** It only adds to the note that has the same id. */
  inNote: flag().notNull(),
})

export const factions = table('factions', {
  name: textColumn().notNull(),
  aim: textColumn().notNull(),
  forceIds: json<string[]>().notNull(),
  known: flag().notNull(),
  picture: textColumn(),
})

export const planSteps = table('plan_steps', {
  factionId: textColumn().notNull(),
  text: textColumn().notNull(),
  at: number(),
  deeds: json<Deed[]>().notNull(),
  state: textColumn<PlanStep['state']>().notNull(),
})

export const quests = table('quests', {
  name: textColumn().notNull(),
  goal: textColumn().notNull(),
  giverId: textColumn(),
  targetId: textColumn(),
  term: number(),
  dueAt: number(),
  /** The clock has yet to stop for its term. */
  running: flag().notNull(),
  state: textColumn<QuestState>().notNull(),
  reward: json<Reward>(),
  paid: flag().notNull(),
  known: flag().notNull(),
  picture: textColumn(),
  inNote: flag().notNull(),
})

export const rumours = table('rumours', {
  name: textColumn().notNull(),
  truth: flag().notNull(),
  targetId: textColumn(),
  placeId: textColumn(),
  reveals: flag().notNull(),
  afoot: flag().notNull(),
  heardAt: number(),
  heardInId: textColumn(),
  picture: textColumn(),
})
