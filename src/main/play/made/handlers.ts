import { refuse } from '@api/base/errors'
import { LIMITS, type Created } from '@api/base/fields'
import { PARTY_ID } from '@api/play/group'
import { HOMES, type Home, type madeApi, type Thing } from '@api/play/made'
import { MAX_RUMOUR_LENGTH } from '@api/play/rumour'
import { MAX_FOE_COUNT } from '@api/world/event'
import { addProse } from '@main/base/prose/handlers'
import type { Context, Handlers, View } from '@main/engine/context'
import { foes, heroes } from '@main/store/schema'
import { createPlace } from '@main/world/place/handlers'
import { clamp } from '@rules/arithmetic'
import { keyOf } from '@rules/tables/table'
import { createPerson } from '../atlas/people'
import { createRumour } from '../atlas/rumours'
import { encounterHandlers } from '../encounter/handlers'
import { foeHandlers } from '../foe/handlers'
import { changeStore } from '../group/groups'
import { cut, ratingOf, shortName, textsOf } from './fitting'
import { furnish } from './rooms'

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
    title: cut(thing.count > 1 ? `${shortName(thing)} × ${thing.count}` : thing.name, LIMITS.line),
    foes: known ? [{ foeId: known.id, count: countOf(thing, MAX_FOE_COUNT) }] : thing.foes,
    ...(rating && { rating }),
  })
}

function intoAtlas(context: Context, thing: Thing): Created {
  const texts = textsOf(thing)
  if (thing.kind === 'rumour') {
    const name = cut(thing.text || thing.name, MAX_RUMOUR_LENGTH)
    return createRumour(context, { name, texts: { secret: texts.secret } })
  }
  const foeId = thing.foes[0]?.foeId ?? null
  return createPerson(context, { name: shortName(thing), foeId, texts })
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
      changeStore(context, home.groupId, { store: 'treasury', by, reason: name })
      return { id: home.groupId }
    }
    case 'things': {
      const description = cut(textsOf(thing).public, LIMITS.line)
      const item = { name, description, quantity: countOf(thing, MOST_ITEMS) }
      context.game.sheets.give(context, home.heroId, item)
      return { id: home.heroId ?? PARTY_ID }
    }
    case 'map': {
      // The hex may be one that the players see already.
      const fields = { ...home.site, name, renown: 'hidden', texts: textsOf(thing) } as const
      const made = createPlace(context, fields)
      if (thing.kind === 'site') furnish(context, made.id, thing)
      return made
    }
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
