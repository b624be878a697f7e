import { refuse } from '@api/base/errors'
import { LIMITS, type Created } from '@api/base/fields'
import { PARTY_ID } from '@api/play/group'
import { MAX_RUMOUR_LENGTH } from '@api/play/rumour'
import { HOMES, type Home, type madeApi, type Thing } from '@api/story/made'
import { MAX_FOE_COUNT } from '@api/world/event'
import { addProse } from '@main/base/prose/handlers'
import type { Context, Handlers, View } from '@main/engine/context'
import { createPerson } from '@main/play/atlas/people'
import { createRumour } from '@main/play/atlas/rumours'
import { encounterHandlers } from '@main/play/encounter/handlers'
import { foeHandlers } from '@main/play/foe/handlers'
import { changeStore } from '@main/play/group/groups'
import { foes, heroes } from '@main/store/schema'
import { clamp } from '@rules/arithmetic'
import { clipped } from '@rules/stocking/card'
import { lineOf } from '@rules/stocking/treasure'
import { readAttitude } from '@rules/stocking/vocabulary'
import { keyOf } from '@rules/tables/table'
import { cellOf, ratingOf, shortName, textsOf } from './fitting'
import { intoMap } from './place'

const MOST_ITEMS = 1_000_000

const countOf = ({ count }: Thing, most: number) => clamp(Math.round(count), 1, most)

const namesakeOf = ({ rows }: View, thing: Thing) =>
  rows.list(foes).find(({ name }) => keyOf(name) === keyOf(shortName(thing)))

/** A foe that is there already, with the same rating, is not added twice. */
function intoBestiary(context: Context, thing: Thing): Created {
  const [known, rating] = [namesakeOf(context, thing), ratingOf(thing)]
  if (known && known.rating === (rating ?? known.rating)) return { id: known.id }
  const made = foeHandlers['foe.create'](context, { name: shortName(thing), rating })
  addProse(context.rows, made.id, textsOf(thing))
  return made
}

function intoEncounter(context: Context, thing: Thing, groupId: string): Created {
  const known = thing.foes.length === 0 ? namesakeOf(context, thing) : undefined
  const rating = ratingOf(thing) ?? known?.rating
  return encounterHandlers['encounter.create'](context, {
    groupId,
    title: clipped(
      thing.count > 1 ? `${shortName(thing)} × ${thing.count}` : thing.name,
      LIMITS.line,
    ),
    foes: known ? [{ foeId: known.id, count: countOf(thing, MAX_FOE_COUNT) }] : thing.foes,
    ...(rating && { rating }),
  })
}

function intoAtlas(context: Context, thing: Thing): Created {
  const texts = textsOf(thing, ['attitude'])
  if (thing.kind === 'rumour') {
    const name = clipped(thing.text || thing.name, MAX_RUMOUR_LENGTH)
    return createRumour(context, { name, texts: { secret: texts.secret } })
  }
  return createPerson(context, {
    name: shortName(thing),
    role: clipped(cellOf(thing, 'role'), LIMITS.name),
    attitude: readAttitude(cellOf(thing, 'attitude')) ?? 'neutral',
    foeId: thing.foes[0]?.foeId ?? null,
    texts,
  })
}

function keep(context: Context, thing: Thing, home: Home): Created {
  const name = shortName(thing)
  switch (home.kind) {
    case 'bestiary':
      return intoBestiary(context, thing)
    case 'encounter':
      return intoEncounter(context, thing, home.groupId)
    case 'atlas':
      return intoAtlas(context, thing)
    case 'treasury': {
      const by = clamp(Math.round(thing.count), 0, LIMITS.amount)
      changeStore(context, home.groupId, { store: 'treasury', cause: 'reward', by, reason: name })
      return { id: home.groupId }
    }
    case 'things': {
      context.game.sheets.give(context, home.heroId, {
        line: lineOf({ name, figures: cellOf(thing, 'figures'), about: '' }),
        description: clipped(textsOf(thing).public, LIMITS.line),
        quantity: countOf(thing, MOST_ITEMS),
      })
      return { id: home.heroId ?? PARTY_ID }
    }
    case 'map':
      return intoMap(context, thing, home.site)
  }
}

export const madeHandlers: Handlers<typeof madeApi> = {
  'made.keep'(context, { thing, into }) {
    if (!HOMES[thing.kind].includes(into.kind)) refuse('wrongHome', { name: shortName(thing) })
    const kept = keep(context, thing, into)
    context.about(shortName(thing))
    return kept
  },

  'made.holders': ({ rows, game }) => [
    ...(game.inventory ? [{ heroId: null, name: null }] : []),
    ...rows.list(heroes, { status: 'active' }).map(({ id, name }) => ({ heroId: id, name })),
  ],
}
