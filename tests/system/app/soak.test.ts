import { problemsOf } from '@main/app/check'
import { seededDice } from '@main/engine/seeded-dice'
import { SYSTEMS } from '@rules/systems'
import { expect, test } from 'vitest'
import { newCampaign, openCampaign, seededWorld, stateOf } from '../../support/campaigns'
import { COMMON, movesIn } from '../../support/random-play'

const COMMANDS = Number(process.env.STAVKA_SOAK ?? 300)
const CHECKS = Math.min(100, COMMANDS / 60)

function expectSound(campaign, system) {
  expect(problemsOf(campaign)).toEqual([])
  const maps = new Map(campaign.run('map.list', {}).map((map) => [map.id, map]))
  for (const { mapId, hex, rations, treasury, headcount } of campaign.run('group.list', {})) {
    expect(Math.min(rations, treasury, headcount)).toBeGreaterThanOrEqual(0)
    if (hex) expect(hex.col < maps.get(mapId).cols && hex.row < maps.get(mapId).rows).toBe(true)
  }
  for (const { sheet, reserves, items } of system === 'gekokujo'
    ? campaign.run('hero.list', {})
    : []) {
    expect(sheet.hp.value).toBeLessThanOrEqual(sheet.stats.maxHp.value)
    expect(
      Math.min(
        sheet.hp.value,
        ...reserves.map(({ left }) => left),
        ...items.map(({ quantity }) => quantity),
      ),
    ).toBeGreaterThanOrEqual(0)
  }
}

test.each(SYSTEMS)(
  `%s survives ${COMMANDS} random commands, with undo, redo, retcon and reopening`,
  { timeout: COMMANDS * 300 },
  (system) => {
    const [world, die] = [seededWorld(system), seededDice(`soak ${system}`)]
    let campaign = newCampaign({ demo: 'ru', system, environment: world })
    let retcons = 0

    /** Undo brings back exactly what was, and redo what followed. */
    function expectReversible(change) {
      const [before, head] = [stateOf(campaign), campaign.store.history.head]
      change()
      const after = stateOf(campaign)
      if (campaign.store.history.head === head) return expect(after).toEqual(before)
      campaign.run('history.undo', {})
      expect(stateOf(campaign)).toEqual(before)
      campaign.close()
      campaign = openCampaign(campaign.file, world)
      campaign.run('history.redo', {})
      expect(stateOf(campaign)).toEqual(after)
    }

    function retcon() {
      const steps = campaign.run('history.steps', { limit: die(30) })
      const edits = [{ action: 'remove', step: steps[0].id }]
      const { ticket, conflicts } = campaign.run('history.retcon', { edits }, { preview: true })
      campaign.run('history.retcon', { edits, ticket, accept: conflicts.map(({ id }) => id) })
      retcons++
    }

    let moves = movesIn(campaign, die)
    for (let done = 1; done <= COMMANDS;) {
      const names = die(3) === 1 ? COMMON.filter((name) => name in moves) : Object.keys(moves)
      const name = names[die(names.length) - 1]
      if (!campaign.call({ name, input: moves[name]() }).ok) continue
      if (die(25) === 1)
        for (const way of ['undo', 'undo', 'undo', 'redo'])
          campaign.call({ name: `history.${way}` })
      if (done++ % Math.floor(COMMANDS / CHECKS) === 0) {
        expectReversible(retcon)
        expectSound(campaign, system)
      }
      moves = movesIn(campaign, die)
    }
    expect(retcons).toBe(CHECKS)
  },
)
