import { newCampaign } from './campaigns'
import { ambushDice, setUpWeek, south, START } from './week'
import { playWeek } from './whole-week'

export async function weekCampaign(rules = {}) {
  const campaign = newCampaign()
  const run = campaign.run.bind(campaign)
  run('campaign.setRules', { changes: rules })
  return { campaign, run, ...(await setUpWeek(run)) }
}

/** The week at 18:00, with the fight of rating 7 open. */
export async function ambushed(rules) {
  const week = await weekCampaign(rules)
  const { run } = week
  const [{ encounterId }] = run(
    'travel.march',
    { to: south(4) },
    { dice: ambushDice(week.map) },
  ).stops
  const offer = (heroId, bid, extra) =>
    run('autoBattle.offer', { encounterId, heroId, bid, ...extra }).id
  const roll = (heroId, face) =>
    run(
      'autoBattle.offer',
      { encounterId, heroId, bid: { kind: 'roll' } },
      { dice: { roll: [face] } },
    ).id
  const battle = () => run('autoBattle.get', { encounterId })
  return { ...week, encounterId, offer, roll, battle }
}

/** Raises a group where the party starts, unless `hex` says otherwise, and gives it the order. */
export function sendSquad({ run, map }, order, { hex = START, ...fields } = {}) {
  const { id } = run('group.create', { name: 'Scouts', headcount: 8, rations: 80, ...fields })
  run('group.place', { id, mapId: map, hex })
  if (order) run('travel.order', { groupId: id, ...order })
  return id
}

export async function playedWeek() {
  const week = await weekCampaign()
  const { id: session } = week.run('session.create', { name: 'The ride' })
  week.run('post.catchUp', {})
  week.run('session.start', { id: session })
  const played = await playWeek(week.run, week)
  const march = week.run('history.steps', {}).find(({ name }) => name === 'travel.march').id
  return { ...week, ...played, session, march }
}
