import { newCampaign, refusalOf } from './campaigns'
import { setUpDojo } from './dojo'

export async function dojo({ rules = {}, environment } = {}) {
  const campaign = newCampaign({ system: 'kaminohikari', environment })
  const run = campaign.run.bind(campaign)
  run('campaign.setRules', { changes: rules })
  const ids = await setUpDojo(run)
  const next = (dice) => run('clash.next', { fightId: ids.fightId }, { dice })
  next()
  const blow = (more) => ({ kind: 'attack', weaponId: ids.katana, targetId: ids.Ronin, ...more })
  return {
    ...ids,
    campaign,
    run,
    next,
    blow,
    fighter: (id) =>
      run('clash.get', { fightId: ids.fightId }).fighters.find((each) => each.id === id),
    odds: (more, id = ids.Sayo) => run('clash.odds', { id, action: blow(more) }),
    act: (id, action, dice) => run('clash.act', { id, action }, { dice }),
    refusal: (id, action) => refusalOf(campaign, 'clash.act', { id, action }),
    lay: (id, kind, more) => run('condition.add', { id, kind, ...more }),
    give: (id, part) => run('character.addPart', { id, part }).id,
    put: (id, col, row) => run('combatant.edit', { id, changes: { hex: { col, row } } }),
    hexOf: (id) =>
      run('fight.get', { id: ids.fightId }).combatants.find((each) => each.id === id).hex,
    leave: (id, pointsLeft) => run('clash.adjust', { id, changes: { pointsLeft } }),
    cover(kind, hexes, more) {
      const { id } = run('area.create', { fightId: ids.fightId, name: kind, kind, ...more })
      run('area.paint', { id, hexes: hexes.map(([col, row]) => ({ col, row })) })
    },
    refused: (name, input) => refusalOf(campaign, name, input),
    entries: (kind) =>
      run('chronicle.list', {})
        .lines.map(({ entry }) => entry)
        .filter((entry) => entry.kind === kind),
  }
}

export const severities = ({ state }) => state.wounds.map(({ severity }) => severity)
