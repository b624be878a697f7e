import { newCampaign, refusalOf } from './campaigns'

/** Two Kaminohikari heroes with 3 in everything, on a plain where a hex takes four hours. */
export function roadCampaign({ rules = {}, environment } = {}) {
  const campaign = newCampaign({ system: 'kaminohikari', environment })
  const run = campaign.run.bind(campaign)
  run('campaign.setRules', { changes: { eventFrom: 21, stopsForBleeding: true, ...rules } })
  const [sayo, gen] = ['Sayo', 'Gen'].map(
    (name) => run('character.create', { name, bandages: 3 }).id,
  )
  const mapId = run('map.create', { name: 'Road', cols: 1, rows: 12 }).id
  run('group.place', { id: 'party', mapId, hex: { col: 0, row: 0 } })
  const sheet = (id = sayo) => run('character.get', { id })
  return {
    ...{ campaign, run, sayo, gen, sheet },
    give: (part, id = sayo) => run('character.addPart', { id, part }).id,
    part: (partId, id = sayo) => sheet(id).build.parts.find((each) => each.id === partId),
    kinds: (id = sayo) => sheet(id).state.conditions.map(({ kind }) => kind),
    wait: (minutes) => run('clock.advance', { minutes }),
    refusal: (name, input) => refusalOf(campaign, name, input),
    lines: (kind) =>
      run('chronicle.list', { limit: 1000 })
        .lines.filter(({ entry }) => entry.kind === kind)
        .reverse(),
  }
}

export const DAWN = 360
export const along = (row) => ({ to: { col: 0, row } })
export const named = ({ terms }) =>
  terms.map(({ name, source, value }) => `${name ?? source} ${value}`)
