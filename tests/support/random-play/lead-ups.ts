const bless = (call) => call('effect.lay', { ids: ['party'], effect: { name: 'Blessing' } })

import { ART_LEAD_UPS } from './art-moves'
import { HOLDING_LEAD_UPS } from './holding-moves'
import { MONEY_LEAD_UPS } from './money-moves'
import { DAY_LEAD_UPS } from './day-moves'
import { ROOM_LEAD_UPS } from './room-moves'
import { SQUAD_LEAD_UPS } from './squad-moves'

function plot(call) {
  const { id } = call('faction.create', { name: 'Plotters' })
  call('plan.add', { factionId: id, text: 'They gather' })
}

/** Play that prepares the ground for a command whose chance seldom comes by itself. */
export const LEAD_UPS = {
  ...ART_LEAD_UPS,
  ...ROOM_LEAD_UPS,
  ...SQUAD_LEAD_UPS,
  ...DAY_LEAD_UPS,
  ...MONEY_LEAD_UPS,
  ...HOLDING_LEAD_UPS,
  'effect.edit': bless,
  'effect.lift': bless,

  'disclosure.setForce'(call) {
    const { id } = call('group.create', { name: 'Raiders', kind: 'enemy' })
    call('group.place', { id, mapId: call('map.list')[0].id, hex: { col: 0, row: 0 } })
  },

  'plan.add': plot,
  'plan.edit': plot,
  'plan.carryOut': plot,
  'plan.skip': plot,
  'plan.remove': plot,

  'report.collect'(call) {
    const { id } = call('group.create', { name: 'Gleaners', rollsEvents: false })
    const [mapId, hex] = [call('map.list')[0].id, { col: 0, row: 0 }]
    call('group.place', { id, mapId, hex })
    call('travel.order', { groupId: id, task: { kind: 'salvage', minutes: 1 }, to: hex })
    call('clock.advance', { minutes: 1 })
  },

  'clash.settle'(call) {
    const fightId =
      call('encounter.list').find(({ tactical, open }) => tactical && open)?.id ??
      call('fight.start')?.id
    call('clash.next', { fightId })
    for (const { id } of call('fight.get', { id: fightId })?.combatants ?? []) {
      call('wound.setDying', { id, dying: false })
      call('wound.hit', { id, damage: 6, bleeds: true })
    }
  },

  'clash.resume'(call) {
    const fightId = call('encounter.list').find(({ tactical }) => tactical)?.id
    const { id } = call('fight.get', { id: fightId })?.combatants.at(-1) ?? {}
    call('clash.act', { id, action: { kind: 'other', text: 'A long deed', cost: 40 } })
    call('clash.next', { fightId })
  },
}
