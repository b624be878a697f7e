import { HOUR } from '@rules/calendar/time'
import { groupIn, newCampaign, refusalOf } from './campaigns'
import { attributesOf } from './heroes'

export const at = (row, col = 0) => ({ col, row })

/** A plain of four-hour hexes, all of one zone, where squads fight by themselves. */
export function borderland({ system = 'gekokujo', rules = {}, cols = 1, environment } = {}) {
  const campaign = newCampaign({ system, environment })
  const run = campaign.run.bind(campaign)
  const changes = { squadsFightAlone: true, strengthFollowsLosses: true, ...rules }
  run('campaign.setRules', { changes })
  const hero =
    system === 'gekokujo'
      ? run('hero.create', { name: 'Talen', attributes: attributesOf(), spentXp: 300 })
      : run('character.create', { name: 'Sayo' })
  const mapId = run('map.create', { name: 'Border', cols, rows: 14 }).id
  const zoneId = run('zone.create', { name: 'Wastes', maxRating: 8 }).id
  run('map.fill', { mapId, hex: at(0), brush: { layer: 'zone', id: zoneId } })
  run('group.place', { id: 'party', mapId, hex: at(0) })

  function raise(hex, fields = {}) {
    const usual = { name: 'Lancers', headcount: 60, strength: 6, rations: 6000 }
    const { id } = run('group.create', { ...usual, ...fields })
    run('group.place', { id, mapId, hex })
    return id
  }
  function hold(hex, fields = {}) {
    const placeId = run('place.create', { mapId, hex, name: 'Fort' }).id
    return run('holding.create', { placeId, owner: 'ours', ...fields }).id
  }
  /** The dice of the first event that a group meets in a hex of the first column. */
  function event(groupId, row, rating, face) {
    const key = `encounter/${groupId}/${mapId}/0,${row}/1`
    return {
      [key]: [20],
      [`${key}/rating`]: [rating],
      ...(face && { [`${key}/skirmish`]: [face] }),
    }
  }
  return {
    ...{ campaign, run, mapId, zoneId, heroId: hero.id, raise, hold, event },
    enemy: (hex, fields) => raise(hex, { kind: 'enemy', name: 'Horde', rations: 0, ...fields }),
    group: (id) => groupIn(campaign, id),
    pass: (hours, dice) => run('clock.advance', { minutes: hours * HOUR }, { dice }),
    reports: () => run('report.list', {}),
    refusal: (name, input) => refusalOf(campaign, name, input),
  }
}
