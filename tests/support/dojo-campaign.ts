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
    entries: (kind) =>
      run('chronicle.list', {})
        .lines.map(({ entry }) => entry)
        .filter((entry) => entry.kind === kind),
  }
}

export const severities = ({ state }) => state.wounds.map(({ severity }) => severity)
