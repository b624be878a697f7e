import type { DocNode } from '@api/base/document'
import type { Faction } from '@api/play/faction'
import type { Person } from '@api/play/person'
import type { Quest } from '@api/play/quest'
import type { Reward } from '@api/play/reward'
import type { Rumour } from '@api/play/rumour'
import type { Place } from '@api/world/place'
import type { GazetteerEntry } from '@formats/book/gazetteer'
import { list, paragraphsOf, transformed } from '@formats/document/tree'
import { withoutBlanks } from '@formats/handbook/blanks'
import type { View } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import { liveNote } from '@main/play/atlas/records'
import type { Row } from '@main/store/rows'
import { maps, planSteps, type rooms } from '@main/store/schema'
import { labelOf } from '@rules/hex/labels'
import { clauses } from '@wording/base/voice'
import { termInWords } from '@wording/play/atlas'
import { GAZETTEER_PHRASES } from '@wording/story/gazetteer'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'
import { bodyOf } from '../note/handlers'
import { thingOf } from '../search/things'
import { presentDocumentOf } from './rich-notes'

type Fact = string | false | null | undefined

const FRAMES: DocNode['type'][] = ['secret', 'private', 'spoiler']

/** Paper folds nothing away, so every frame is printed as a quotation. */
const printed = (body: DocNode): DocNode[] =>
  withoutBlanks(
    transformed(body, (node) =>
      FRAMES.includes(node.type) ? { ...node, type: 'blockquote' } : node,
    ).content ?? [],
  )

/** Writes each kind of record as the GM's copy of a gazetteer has it, secrets and all. */
export class GmKey {
  private readonly say

  constructor(
    private readonly view: View,
    private readonly formatters: Formatters,
  ) {
    this.say = formatters.translator.using(GAZETTEER_PHRASES)
  }

  place(place: Place, surroundings: Fact[], parts: GazetteerEntry[]): GazetteerEntry {
    const facts = [
      ...surroundings,
      this.naming('heldBy', place.factionId),
      place.renown === 'hidden' && this.say('hidden'),
    ]
    const label = labelOf(this.view.rows.get(maps, place.mapId), place.hex)
    return { ...this.entry(place, facts, place.noteId), label, parts }
  }

  room(room: Row<typeof rooms>): GazetteerEntry {
    const { id, name, rating, foes, trap, reward, text, secret } = room
    const facts = [
      rating !== null && this.formatters.translator.word('rating', { n: rating }),
      ...foes.map(({ foeId, count }) =>
        clauses([this.nameOf(foeId), count !== null && count > 1 && `×${count}`], ' '),
      ),
      trap && this.say('trap', { name: trap.name }),
      this.rewardOf(reward),
    ]
    return {
      ...this.entry({ id, name }, facts),
      open: paragraphsOf(text),
      secret: paragraphsOf(secret),
    }
  }

  person(person: Person): GazetteerEntry {
    return this.entry(person, [
      person.role,
      this.nameOf(person.placeId),
      this.nameOf(person.factionId),
      this.formatters.translator.word(`attitude.${person.attitude}`),
      this.naming('fightsAs', person.foeId),
      ...person.ties.map(
        ({ toId, label }) => this.nameOf(toId) && clauses([label, this.nameOf(toId)], ': '),
      ),
    ])
  }

  quest(quest: Quest): GazetteerEntry {
    const { translator, dates } = this.formatters
    const { name, state, goal, giverId, targetId, term, dueAt, reward } = quest
    const entry = this.entry(quest, [
      state !== 'rumoured' && translator.say(HANDBOOK_PHRASES[`quest.${state}`]),
      this.naming('giver', giverId),
      this.naming('leadsTo', targetId),
      dueAt === null ? term !== null && termInWords(translator, term) : dates.moment(dueAt),
      reward && this.rewardOf(reward),
    ])
    return {
      ...entry,
      title: this.say('quest', { name }),
      open: [...paragraphsOf(goal), ...entry.open],
    }
  }

  rumour(rumour: Rumour): GazetteerEntry {
    const { name, truth, targetId, heardAt, afoot } = rumour
    const facts = [
      this.say(truth ? 'true' : 'false'),
      this.naming('pointsAt', targetId),
      this.naming('toldIn', rumour.placeId),
      heardAt === null ? !afoot && this.say('notAfoot') : this.say('heard'),
    ]
    return {
      ...this.entry(rumour, facts),
      title: this.formatters.translator.word('quoted', { text: name }),
    }
  }

  faction(faction: Faction): GazetteerEntry {
    const entry = this.entry(faction, [
      faction.aim,
      ...faction.forceIds.map((id) => this.nameOf(id)),
    ])
    return { ...entry, secret: [...entry.secret, this.plan(faction) ?? []].flat() }
  }

  plan(faction: Faction): DocNode | null {
    const steps = this.view.rows
      .list(planSteps, { factionId: faction.id })
      .toSorted((a, b) => (a.at ?? Infinity) - (b.at ?? Infinity) || 0)
      .map(({ at, text, state }) => [
        clauses([at !== null && this.formatters.dates.day(at), text], ': '),
        (state === 'done' || state === 'skipped') && ` (${this.say(state)})`,
      ])
    return list(steps)
  }

  private entry(
    { id, name, picture }: { id: string; name: string; picture?: string | null },
    facts: Fact[],
    noteId: string | null = id,
  ): GazetteerEntry {
    const { view } = this
    const noted = noteId && liveNote(view, noteId) ? printed(bodyOf(view, noteId)) : []
    return {
      ...{ id, title: name, picture, parts: [] },
      facts: facts.flatMap((fact) => fact || []),
      open: [...printed(presentDocumentOf(view, id, 'public')), ...noted],
      secret: printed(presentDocumentOf(view, id, 'secret')),
    }
  }

  private rewardOf({ xp, coins, items, tableId }: Reward): string {
    const sum = coins && this.formatters.translator.dice(coins)
    const all = clauses([
      xp > 0 && this.say('xp', { n: xp }),
      sum && this.say('coins', { sum }),
      ...items,
      this.nameOf(tableId),
    ])
    return all && this.say('reward', { all })
  }

  private nameOf(id: string | null): string | undefined {
    return id === null ? undefined : thingOf(this.view, id)?.title
  }

  private naming(phrase: keyof typeof GAZETTEER_PHRASES, id: string | null): Fact {
    const name = this.nameOf(id)
    return name && this.say(phrase, { name })
  }
}
