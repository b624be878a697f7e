import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Created } from '@api/base/fields'
import { PARTY_ID } from '@api/play/group'
import type { Offer, Quest, questApi, QuestState } from '@api/play/quest'
import { record, siteKey } from '@main/base/chronicle/record'
import { createRow, editRow, removeRow } from '@main/base/editing'
import { liveNotes } from '@main/base/note/trash'
import { addProse } from '@main/base/prose/handlers'
import type { Context, Handlers, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { groups, quests } from '@main/store/schema'
import { isPlaced } from '../group/groups'
import { changedReward, payReward, requireReward } from '../reward/paying'
import { makeOffer } from './offer'
import { liveNote, living, requireLiving, requireOutsideNote, type NoteRow } from './records'

type QuestRow = Row<typeof quests>

const USUAL_QUEST: Omit<QuestRow, 'id' | 'name'> = {
  goal: '',
  giverId: null,
  targetId: null,
  term: null,
  dueAt: null,
  running: false,
  state: 'rumoured',
  reward: null,
  paid: false,
  known: false,
  picture: null,
  inNote: false,
}

function ofNote({ rows }: View, { id, title, shared, questState }: NoteRow): QuestRow {
  const own = rows.find(quests, id) ?? USUAL_QUEST
  const state = own.paid ? 'done' : questState
  return { ...own, id, name: title, known: shared, state, inNote: true }
}

export function findQuest(view: View, id: string): QuestRow | undefined {
  const row = view.rows.find(quests, id)
  if (row && !row.inNote) return row
  const note = liveNote(view, id, 'quest')
  return note && ofNote(view, note)
}

export const questsOf = (view: View): QuestRow[] => [
  ...liveNotes(view, { kind: 'quest' }).map((note) => ofNote(view, note)),
  ...view.rows.list(quests, { inNote: false }),
]

/** A note gets its row when a command first touches it. */
function seated(context: Context, id: string): QuestRow {
  const quest = findQuest(context, id) ?? refuse('notFound', { id })
  context.about(quest.name)
  if (!context.rows.find(quests, id))
    context.rows.insert(quests, { ...USUAL_QUEST, id, name: '', inNote: true })
  return quest
}

function requireNamed(view: View, { giverId, targetId, reward }: Partial<Quest>): void {
  requireLiving(view, giverId, targetId)
  if (reward) requireReward(view, reward)
}

/** When a quest that is taken now runs out. A day that the GM has set stands. */
function termOf(view: View, { term, dueAt }: Pick<Quest, 'term' | 'dueAt'>) {
  const due = dueAt ?? (term && nowOf(view) + term)
  return { dueAt: due, running: due !== null && due > nowOf(view) }
}

export function createQuest(
  context: Context,
  { texts, ...given }: ParsedInput<'quest.create'>,
  subject?: string,
): Created {
  requireNamed(context, given)
  const fields = { ...USUAL_QUEST, ...given }
  const term = termOf(context, { ...fields, term: fields.state === 'open' ? fields.term : null })
  const made = createRow(context, quests, 'quest', { ...fields, ...term }, subject)
  addProse(context.rows, made.id, texts)
  return made
}

function recordState(
  context: Context,
  quest: QuestRow,
  state: QuestState,
  { groupId = PARTY_ID, offer }: { groupId?: string; offer?: Offer },
) {
  const { name, goal, dueAt, known } = quest
  const party = context.rows.get(groups, groupId)
  const left = dueAt !== null && dueAt > nowOf(context) ? dueAt - nowOf(context) : null
  const terms = state === 'open' ? { goal, term: left } : { goal: '', term: null }
  const site = isPlaced(party) ? siteKey(context, party) : null
  record(
    context,
    { kind: 'quest', name, state, ...terms, ...(offer && { offer }) },
    { groupId, site, secret: !known },
  )
}

export const questHandlers: Handlers<typeof questApi> = {
  'quest.list': (view) =>
    questsOf(view).map(({ running, ...quest }) => ({
      ...quest,
      giverId: living(view, quest.giverId),
      targetId: living(view, quest.targetId),
    })),

  'quest.create': (context, fields) => createQuest(context, fields),

  'quest.edit'(context, { id, changes: { reward: parts, ...changes } }) {
    const quest = seated(context, id)
    requireOutsideNote(quest, changes)
    requireNamed(context, changes)
    const reward = parts && changedReward(context, quest.reward, parts)
    editRow(context, quests, {
      id,
      changes: { ...changes, ...(reward !== undefined && { reward }) },
    })
    if (changes.dueAt !== undefined)
      context.rows.update(quests, id, termOf(context, { term: null, dueAt: changes.dueAt }))
  },

  'quest.setState'(context, { id, state, openly }) {
    const quest = seated(context, id)
    requireOutsideNote(quest)
    if (quest.state === state) return
    editRow(context, quests, { id, changes: { state } })
    // The players cannot take or finish what they have not heard of; it can fail without them.
    if (state === 'open' || state === 'done') context.rows.update(quests, id, { known: true })
    if (state === 'open') context.rows.update(quests, id, termOf(context, quest))
    if (state === 'rumoured' && quest.term)
      context.rows.update(quests, id, { dueAt: null, running: false })
    const told = openly && state === 'open' ? { offer: makeOffer(context, quest) } : {}
    recordState(context, context.rows.get(quests, id), state, told)
  },

  'quest.pay'(context, { id, groupId }) {
    const quest = seated(context, id)
    if (quest.paid) refuse('questPaid', { name: quest.name })
    const known = quest.known || !quest.inNote
    context.rows.update(quests, id, { paid: true, state: 'done', known: !quest.inNote })
    if (quest.state !== 'done') recordState(context, { ...quest, known }, 'done', { groupId })
    if (quest.reward) payReward(context, quest.reward, { groupId, reason: known ? quest.name : '' })
  },

  'quest.remove'(context, { id }) {
    requireOutsideNote(seated(context, id))
    removeRow(context, quests, id)
  },
}
