import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import { LIMITS } from '@api/base/fields'
import { MAX_PARTS } from '@api/kaminohikari/sheet'
import { readPart, type NewPart } from '@formats/kaminohikari/figures'
import { record } from '@main/base/chronicle/record'
import type { Context } from '@main/engine/context'
import type { GivenItem } from '@main/engine/game'
import { wareNamed } from '@main/play/catalogue/wares'
import { clipped } from '@rules/stocking/card'
import { parseFind } from '@rules/stocking/treasure'
import { mapWorkings } from '@rules/kaminohikari/arts'
import { isThing, partsOf, type Part } from '@rules/kaminohikari/character'
import { keyOf } from '@rules/tables/table'
import { addPart, partIn, removePart, savePart } from './parts'
import { personOf, type Person } from './people'

/** A lasting ofuda's count is its energy, so it is one thing. */
const isCounted = <Thing extends Part | NewPart>(
  part: Thing,
): part is Extract<Thing, { kind: 'counter' | 'ofuda' }> & { lasting?: false } =>
  part.kind === 'counter' || (part.kind === 'ofuda' && !part.lasting)

export const isCarried = (part: Part): boolean => isThing(part) || 'count' in part

export const quantityOf = (part: Part): number => (isCounted(part) ? part.count : 1)

/** The same part, with each skill and counter that it leans on named otherwise. */
function relinked<Thing extends { name: string }>(
  thing: Thing,
  link: (old: string | null) => string | null,
): Thing {
  const linked = mapWorkings(thing, (works) => ({
    ...works,
    skillId: link(works.skillId),
    counterId: link(works.counterId),
  }))
  return 'skillId' in linked
    ? { ...linked, skillId: link(linked.skillId as string | null) }
    : linked
}

export const byName = <Thing extends { name: string }>({ build }: Person, thing: Thing): Thing =>
  relinked(thing, (id) => build.parts.find((part) => part.id === id)?.name ?? null)

export const byId = <Thing extends { name: string }>({ build }: Person, thing: Thing): Thing =>
  relinked(
    thing,
    (name) =>
      build.parts.find(
        (part) => /skill|style|counter/.test(part.kind) && keyOf(part.name) === keyOf(name ?? ''),
      )?.id ?? null,
  )

/** `thing` names its skills. What is counted joins a namesake; armour is put on only if asked. */
export function addThing(
  context: Context,
  id: string,
  thing: NewPart,
  quantity: number,
  wear = false,
): void {
  const person = personOf(context, id)
  const part = byId(person, thing)
  if (isCounted(part)) {
    const twin = person.build.parts
      .filter((each) => isCounted(each))
      .find(({ kind, name }) => kind === part.kind && keyOf(name) === keyOf(part.name))
    if (twin) savePart(context, person, { ...twin, count: twin.count + quantity })
    else addPart(context, { id, part: { ...part, count: quantity } })
    return
  }
  if (quantity > MAX_PARTS) refuse('limitReached', { limit: MAX_PARTS })
  for (const old of wear ? partsOf(person.build, 'armour') : [])
    savePart(context, personOf(context, id), { ...old, worn: false })
  for (let made = 0; made < quantity; made++) {
    const state = { armour: { worn: wear && made === 0 }, artifact: { attuned: false } }[
      part.kind as string
    ]
    addPart(context, { id, part: { ...part, ...state } })
  }
}

export function takeThing(context: Context, id: string, partId: string, quantity: number): void {
  const person = personOf(context, id)
  const part = partIn(person, partId)
  // An emptied counter stays, since an art may spend it.
  if (isCounted(part)) savePart(context, person, { ...part, count: part.count - quantity })
  else removePart(context, { id, partId })
}

const COUNTED = /^(.+?) ?[×xх] ?(\d{1,6})$/

/** A line that only names a thing is the catalogue's thing of that name. */
export function giveLine(
  context: Context,
  id: string,
  { line, description, quantity }: GivenItem,
): void {
  const { name: title, figures, about } = parseFind(line)
  const [, name = title, count = 1] = COUNTED.exec(title) ?? []
  const isLong = name.length > LIMITS.name
  const described = (figures ? undefined : wareNamed(context, name)) ?? {
    name: clipped(name || line, LIMITS.name),
    figures,
    description: description || (isLong ? line : about),
  }
  addThing(context, id, readPart(described), quantity * Number(count))
}

export function givePart(context: Context, input: ParsedInput<'character.givePart'>): void {
  const { id, partId, toId } = input
  const [giver, taker] = [personOf(context, id), personOf(context, toId)]
  const part = partIn(giver, partId)
  if (!isCarried(part)) refuse('notFound', { id: partId })
  const { quantity = quantityOf(part) } = input
  if (quantity === 0 || quantity > quantityOf(part))
    refuse('notThatMany', { name: part.name, n: quantityOf(part) })
  if (id === toId) return
  context.about(part.name)
  takeThing(context, id, partId, quantity)
  const { id: own, ...thing } = byName(giver, part)
  addThing(context, toId, thing, quantity)
  const entry = { from: giver.name, to: taker.name, thing: part.name, quantity }
  record(context, { kind: 'thingHanded', ...entry }, { heroId: toId, heroIds: [id] })
}
