import type { Entry } from '@api/base/entries'
import { siteKey } from '@main/base/chronicle/record'
import type { QueryContext, View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import * as schema from '@main/store/schema'
import { isKnown } from '../../player/world'
import { formerNamesIn, partsIn, type Thing } from './former-names'

type Line = Row<typeof schema.chronicle>

const PLACE_FIELDS = ['place', 'places']
const THING_FIELDS = ['item', 'items', 'thing', 'ware', 'weapon', 'spell', 'subject']
const TOKEN_FIELDS = ['who', 'target', 'targets', 'name', 'names', 'observer', 'ward', 'by', 'foes']

/** The heroes' items, spells and parts, and the baggage. */
function belongingsIn({ rows }: View): (Thing & { heroId: string | null | undefined })[] {
  const cast = rows.list(schema.heroes).filter(({ status }) => status !== 'foe')
  return [
    ...cast.flatMap(({ id, build }) => partsIn(build).map((part) => ({ ...part, heroId: id }))),
    ...rows
      .list(schema.items)
      .map(({ id, heroId, details }) => ({ id, heroId, name: details.name })),
    ...rows.list(schema.abilities).map(({ id, name, skillId }) => {
      return { id, name, heroId: rows.find(schema.skills, skillId ?? '')?.heroId }
    }),
  ].filter(({ heroId }) => !heroId || cast.some(({ id }) => id === heroId))
}

/**
 * An entry keeps the names of its day, but a post that is still to be written uses today's. A new
 * name that the players may not know stays out.
 */
export function withPresentNames(context: QueryContext, lines: Line[]): Line[] {
  const former = lines.length > 0 ? formerNamesIn(context) : undefined
  if (!former?.size) return lines
  const { rows } = context
  const wasCalled = ({ id }: Thing, old: string) => former.get(id)?.some(({ name }) => name === old)
  const oldNames = new Set([...former.values()].flat().map(({ name }) => name))
  const belongings = belongingsIn(context)
  const cast = rows.list(schema.heroes).filter(({ status }) => status !== 'foe')
  const places = rows.list(schema.places)
  const bySite = Map.groupBy(places, (place) => siteKey(context, place))

  /** Where an entry has the name alone, it is changed only if no other thing can be meant. */
  function meantBy(old: string, likely: Thing[], others: Thing[] = []): Thing | undefined {
    if (!oldNames.has(old)) return undefined
    const fits = (thing: Thing) => thing.name === old || wasCalled(thing, old)
    const [first, ...rest] = (likely.some(fits) ? likely : others).filter(fits)
    return rest.every(({ name }) => name === first?.name) ? first : undefined
  }

  function byId(id: string): string | null | undefined {
    const row =
      rows.find(schema.groups, id) ?? rows.find(schema.places, id) ?? rows.find(schema.heroes, id)
    return row && isKnown(context, id) ? row.name : rows.find(schema.terrains, id)?.name
  }

  function renamed(line: Line): Entry {
    const { entry, heroIds, encounterId, site } = line
    const text = JSON.stringify(entry)
    const isNew = ({ name }: Thing) => !text.includes(JSON.stringify(name))
    const heroes = cast.filter((hero) => heroIds.includes(hero.id) && isNew(hero))
    const heroName = (old: string) => heroes.find((hero) => wasCalled(hero, old))?.name
    const tokens = (
      encounterId ? rows.list(schema.combatants, { fightId: encounterId }) : []
    ).filter((token) => !token.heroId && !token.hidden && isNew(token))

    const doer = 'who' in entry ? entry.who : 'hero' in entry ? entry.hero : null
    const doerName = typeof doer === 'string' ? (heroName(doer) ?? doer) : null
    const owner = cast.find(({ name }) => name === doerName)
    const own = belongings.filter(({ heroId }) => owner && heroId === owner.id)
    const isOfFoe = doerName !== null && !owner

    function present(field: string, old: string): string | null | undefined {
      if (PLACE_FIELDS.includes(field)) {
        const place = meantBy(old, bySite.get(site ?? '') ?? [], places)
        return place && byId(place.id)
      }
      const token = TOKEN_FIELDS.includes(field) ? meantBy(old, tokens) : undefined
      const isThing = THING_FIELDS.includes(field) ? !isOfFoe : field === 'name' && owner
      return heroName(old) ?? token?.name ?? (isThing ? meantBy(old, own, belongings)?.name : null)
    }

    function walk(field: string, value: unknown): unknown {
      if (typeof value === 'string') return (field !== 'kind' && present(field, value)) || value
      if (Array.isArray(value)) return value.map((each) => walk(field, each))
      if (typeof value !== 'object' || value === null) return value
      const { id } = value as Partial<Thing>
      const name = id && 'name' in value ? byId(id) : undefined
      const fields = Object.entries(value).map(([key, each]) => [key, walk(key, each)] as const)
      return { ...Object.fromEntries(fields), ...(name !== undefined && { name }) }
    }
    return walk('', entry) as Entry
  }

  return lines.map((line) =>
    line.entry.kind === 'note' ? line : { ...line, entry: renamed(line) },
  )
}
