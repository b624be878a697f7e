import { lootName } from '@formats/gekokujo/typed-item'
import type { Context, Game, View } from '@main/engine/context'
import type { Ware } from '@main/engine/goods'
import { dropEffects, ownEffects } from '@main/play/effect/laying'
import { abilities, heroMoves, items } from '@main/store/schema'
import { DAY } from '@rules/calendar/time'
import { levelsOfCircle } from '@rules/gekokujo/advancement'
import type { Move } from '@rules/gekokujo/fighter'
import { BLANK_ITEM, type Item } from '@rules/gekokujo/item'
import { isForWearing, rivalsOf } from '@rules/gekokujo/wearing'
import { keyOf } from '@rules/tables/table'
import { isTaught } from '@api/play/catalogue'
import type { Translator } from '@wording/base/translator'
import { itemRecord } from '@wording/gekokujo/describe'
import { keeping, storedItem, takeFromStack } from './item/items'
import { itemsWhere } from './item/loading'
import { abilityOfWare, itemOfWare, type Model } from './item/wares'
import { loadHero } from './sheet/heroes'
import { addSheetItem } from './sheet/packing'
import { beginLesson, learn, lessonWarnings } from './workshop/lessons'
import { requireIdle, schedule } from './workshop/tasks'

const WORTH = { whole: 100, damaged: 50, destroyed: 0 }
const USES = ['uses: {n}', 'применений: {n}'] as const

function levelsOf({ level, circle }: Ware) {
  if (level === null && circle !== null) return levelsOfCircle(circle)
  return { from: level ?? 1, to: level ?? 1 }
}

const itemsOf = ({ rows }: View, heroId: string | null): Item[] =>
  itemsWhere(rows, { heroId }).filter(({ quantity }) => quantity > 0)

function modelOfItem(translator: Translator, item: Item) {
  const { id, name, level, description, properties, quality, penalty, enchantments, artifact } =
    item
  const bare = { ...item, name: '', level: null, condition: 'whole' as const }
  const [record = ''] = itemRecord(translator, bare).split('\n')
  const model: Model = {
    item: {
      properties,
      quality,
      penalty,
      enchantments: enchantments.filter(({ dispelled }) => !dispelled),
      artifact: artifact && { ...artifact, bond: null },
      abilities: item.abilities.map(({ id: own, ...ability }) => ability),
    },
  }
  const figures = record.replace(/^ ?\/ /, '')
  return {
    thingId: id,
    kind: 'item' as const,
    name,
    level: level || null,
    description,
    figures,
    model,
  }
}

const impersonal = ({ attack, save, cost, dice, kind, effect }: Move): Move => ({
  dice,
  kind,
  effect,
  attack: attack && { ...attack, skillIds: [] },
  save: save && { ...save, skillIds: [] },
  ...(cost && { cost: { ...cost, pool: cost.pool === 'mythic' ? cost.pool : null } }),
})

function modelsOfAbilities(view: View, translator: Translator, heroId: string) {
  const known = loadHero(view, heroId).build.skills.flatMap((skill) => skill.abilities)
  return known.map(({ id, uses, ...ability }) => {
    const move = view.rows.find(heroMoves, `${heroId}/${id}`)?.move
    const figures = uses === null ? '' : translator.say(USES, { n: uses })
    return { ...ability, thingId: id, figures, ...(move && { model: { move: impersonal(move) } }) }
  })
}

/** Plain things that are alike lie in one stack. */
function addToPack(context: Context, heroId: string | null, ware: Ware, quantity: number): void {
  const { rows } = context
  const item = itemOfWare(ware)
  const { abilities: bound, ...details } = item
  const twin = rows
    .list(items, keeping(context, heroId, 'pack'))
    .find(
      (other) =>
        JSON.stringify(storedItem(other.details)) === JSON.stringify(storedItem(details)) &&
        bound.length + rows.count(abilities, { itemId: other.id }) === 0 &&
        ownEffects(context, other.id).length === 0,
    )
  if (twin) takeFromStack(context, twin.id, -quantity)
  else addSheetItem(context, heroId, { ...item, quantity })
}

function putOn(context: Context, heroId: string, ware: Ware): void {
  const item = itemOfWare(ware)
  const rivals = rivalsOf(item.type ?? 'other')
  for (const { id, details } of context.rows.list(items, { heroId, place: 'worn' }))
    if (rivals.includes(details.type)) context.rows.update(items, id, { place: 'pack' })
  addSheetItem(context, heroId, { ...item, place: 'worn' })
}

export const goods: Game['goods'] = {
  describe(translator, ware) {
    if (!isTaught(ware))
      return itemRecord(translator, { ...BLANK_ITEM, ...itemOfWare(ware), abilities: [] })
    const { description, uses } = abilityOfWare(ware, levelsOf(ware).from)
    return [description, uses !== null && translator.say(USES, { n: uses })]
      .filter(Boolean)
      .join('\n')
  },
  isWearable: (ware) => isForWearing(itemOfWare(ware).type ?? 'other'),
  levelsOf,
  nameOf: lootName,

  heldBy: (view, heroId) =>
    itemsOf(view, heroId).map(({ id, name, quantity, place, condition }) => ({
      id,
      name,
      quantity,
      isWorn: place === 'worn',
      worth: WORTH[condition],
    })),

  modelsOn: (view, translator, heroId) => [
    ...itemsOf(view, heroId).map((item) => modelOfItem(translator, item)),
    ...(heroId ? modelsOfAbilities(view, translator, heroId) : []),
  ],

  give(context, heroId, ware, quantity, wear) {
    const worn = Number(wear && heroId !== null)
    if (worn && heroId) putOn(context, heroId, ware)
    if (quantity > worn) addToPack(context, heroId, ware, quantity - worn)
  },

  take(context, _, id, quantity) {
    takeFromStack(context, id, quantity)
    if (context.rows.get(items, id).quantity === 0) dropEffects(context, id)
  },

  teachable(view, heroId, ware) {
    const { from, to } = levelsOf(ware)
    const hero = loadHero(view, heroId)
    const { skills } = hero.build
    const isIt = ({ name }: { name: string }) => keyOf(name) === keyOf(ware.name)
    // The skill that has it already comes first, then those with most of its kind.
    const fitness = ({ abilities: known }: (typeof skills)[number]) =>
      known.some(isIt)
        ? Number.MAX_SAFE_INTEGER
        : known.filter(({ kind }) => kind === ware.kind).length
    const doubtsOf = (skill: (typeof skills)[number]) => [
      ...(ware.kind === 'spell' && fitness(skill) === 0 ? (['unrelated'] as const) : []),
      ...lessonWarnings(view, hero, skill.id, abilityOfWare(ware, from))
        .map(({ kind }) => kind)
        .filter((kind) => kind === 'noCasts' || kind === 'mindFull'),
    ]
    return {
      isKnown: skills.some((skill) =>
        skill.abilities.some((each) => isIt(each) && each.level >= to),
      ),
      parents: skills
        .filter(({ level }) => level >= from)
        .toSorted((a, b) => fitness(b) - fitness(a) || b.level - a.level)
        .map((skill) => ({
          id: skill.id,
          name: skill.name,
          limit: skill.level,
          doubts: doubtsOf(skill),
        })),
    }
  },

  teach(context, { heroId, parentId: skillId, level }, ware, isLesson) {
    if (isLesson) requireIdle(context, heroId)
    const work = beginLesson(context, heroId, { skillId, ability: abilityOfWare(ware, level) })
    if (isLesson) schedule(context, heroId, work, DAY)
    else learn(context, work)
  },
}
