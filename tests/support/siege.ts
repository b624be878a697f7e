import { DAY } from '@rules/calendar/time'
import { groupIn, newCampaign, refusalOf } from './campaigns'
import { attributesOf } from './heroes'

export const at = (col) => ({ col, row: 0 })
export const KEEP = at(4)

/**
 * A road of nine hexes with a keep in the middle: walls 4, 400 rations, and 40 men of strength 4.
 * The party is at the western end, and a horde of 100, of strength 8, two hexes to the east.
 */
export function keepCampaign({ system = 'gekokujo', rules = {}, environment, hero = true } = {}) {
  const campaign = newCampaign({ system, environment })
  const run = campaign.run.bind(campaign)
  run('campaign.setRules', { changes: { eventFrom: 21, strengthFollowsLosses: true, ...rules } })
  if (hero && system === 'gekokujo')
    run('hero.create', { name: 'Irma', attributes: attributesOf() })
  else if (hero) run('character.create', { name: 'Sayo' })
  const mapId = run('map.create', { name: 'March', cols: 9, rows: 1 }).id
  const put = (id, hex) => run('group.place', { id, mapId, hex })
  function raise(name, hex, fields) {
    const { id } = run('group.create', { name, ...fields })
    put(id, hex)
    return id
  }

  put('party', at(0))
  const { id } = run('place.create', { mapId, hex: KEEP, name: 'Keep', renown: 'heardOf' })
  run('holding.create', { placeId: id, walls: 4, rations: 400, income: 100, harvest: 70 })
  const guard = raise('Guard', KEEP, { headcount: 40, strength: 4 })
  const horde = raise('Horde', at(6), { kind: 'enemy', headcount: 100, strength: 8 })
  const lines = () => run('chronicle.list', { limit: 1000 }).lines.toReversed()
  const fight = () => run('encounter.list', { which: 'open' })[0]?.id

  return {
    ...{ campaign, run, mapId, id, guard, horde, put, raise, fight },
    keep: () => run('holding.list', {})[0],
    group: (groupId) => groupIn(campaign, groupId),
    wait: (days) => run('clock.advance', { minutes: Math.round(days * DAY) }),
    refusal: (name, input) => refusalOf(campaign, name, input),
    entries: (kind) => lines().flatMap(({ entry }) => (entry.kind === kind ? entry : [])),
    shown: () => run('player.map', { id: mapId }).places[0].held,
    settle: (degree, more) => run('skirmish.fight', { id: fight(), degree, ...more }),
    /** The horde is at the walls at once. */
    invest(assaultEvery = null) {
      put(horde, KEEP)
      run('holding.besiege', { id, groupId: horde, assaultEvery })
    },
  }
}
