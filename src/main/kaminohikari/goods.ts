import { isTaught } from '@api/play/catalogue'
import { refuse } from '@api/base/errors'
import { LIMITS } from '@api/base/fields'
import { MAX_SCORE } from '@api/kaminohikari/sheet'
import { isRitual, readPart, readTechnique, writeFigures } from '@formats/kaminohikari/figures'
import type { Game } from '@main/engine/context'
import { partsOf, type Part } from '@rules/kaminohikari/character'
import { keyOf } from '@rules/tables/table'
import type { Translator } from '@wording/base/translator'
import { checkPart, partIn, savePart } from './sheet/parts'
import { personOf, type Person } from './sheet/people'
import { addThing, byId, byName, isCarried, quantityOf, takeThing } from './sheet/things'

/** What belongs to one holder's thing, and not to its kind. */
const OWN = ['count', 'inHand', 'worn', 'attuned', 'upgrades']

function modelOf(
  translator: Translator,
  thing: { name: string; description: string; lasting?: boolean },
) {
  const isOfKind = ([field]: [string, unknown]) =>
    !OWN.includes(field) || (field === 'count' && thing.lasting)
  const { name, description } = thing
  const general = { ...Object.fromEntries(Object.entries(thing).filter(isOfKind)), name }
  return { name, description, figures: writeFigures(translator, general).slice(0, LIMITS.line) }
}

function modelsOf(translator: Translator, person: Person, held: Part) {
  const part = byName(person, held)
  if (part.kind === 'style') {
    const kind = part.magic ? ('spell' as const) : ('technique' as const)
    return part.techniques.map((each) => ({
      thingId: `${part.id}/${each.name}`,
      kind,
      ...modelOf(translator, each),
    }))
  }
  if (part.kind !== 'ritual' && !isCarried(part)) return []
  const kind = part.kind === 'ritual' ? ('spell' as const) : ('item' as const)
  return [{ thingId: part.id, kind, ...modelOf(translator, part) }]
}

export const goods: Game['goods'] = {
  describe(translator, ware) {
    const things = isTaught(ware) && !isRitual(ware) ? readTechnique(ware) : [readPart(ware)]
    return things
      .map((thing) => modelOf(translator, thing))
      .flatMap(({ figures, description }) => [figures, description].filter(Boolean))
      .join('\n')
  },
  isWearable: (ware) => readPart(ware).kind === 'armour',
  levelsOf: () => null,
  nameOf: (line) => line.split(' / ', 1).join(''),

  heldBy: (view, heroId) =>
    (heroId ? personOf(view, heroId).build.parts : [])
      .filter((part) => isCarried(part) && quantityOf(part) > 0)
      .map((part) => ({
        id: part.id,
        name: part.name,
        quantity: quantityOf(part),
        isWorn: part.kind === 'armour' && part.worn,
        worth: part.kind === 'weapon' && part.broken ? 50 : 100,
      })),

  modelsOn(view, translator, heroId) {
    const person = heroId ? personOf(view, heroId) : undefined
    return person?.build.parts.flatMap((part) => [...modelsOf(translator, person, part)]) ?? []
  },

  give: (context, heroId, ware, quantity, wear) =>
    addThing(
      context,
      heroId ?? refuse('needsHero', { name: ware.name }),
      readPart(ware),
      quantity,
      wear,
    ),

  take: (context, heroId, id, quantity) =>
    takeThing(context, heroId ?? refuse('notFound', { id }), id, quantity),

  teachable(view, heroId, ware) {
    const { name, build } = personOf(view, heroId)
    const isIt = (each: { name: string }) => keyOf(each.name) === keyOf(ware.name)
    // A ritual belongs to no style.
    if (isRitual(ware))
      return {
        isKnown: partsOf(build, 'ritual').some(isIt),
        parents: [{ id: heroId, name, limit: null }],
      }
    const styles = partsOf(build, 'style')
    return {
      isKnown: styles.some(({ techniques }) => techniques.some(isIt)),
      parents: styles
        .filter(
          ({ magic, techniques }) =>
            (magic || ware.kind !== 'spell') && techniques.length < MAX_SCORE,
        )
        .toSorted((a, b) => Number(a.magic) - Number(b.magic) || b.level - a.level)
        .map((style) => ({ id: style.id, name: style.name, limit: null })),
    }
  },

  // The text gives a lesson no time, so it takes none.
  teach(context, { heroId, parentId }, ware) {
    if (isRitual(ware)) return addThing(context, heroId, readPart(ware), 1)
    const person = personOf(context, heroId)
    const style = partIn(person, parentId) as Part<'style'>
    const learned = readTechnique(ware).map((technique) => byId(person, technique))
    const grown = { ...style, techniques: [...style.techniques, ...learned] }
    checkPart(context, grown)
    savePart(context, person, grown)
  },
}
