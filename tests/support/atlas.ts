import { block, paragraph } from '@formats/document/tree'
import { newCampaign, refusalOf } from './campaigns'
import { attributesOf } from './heroes'

export const textOf = (...parts) => block('doc', [paragraph(...parts)])

/** One hero at the top of a quiet plain of 9 by 9, in either game. */
export function quietRegion(system = 'gekokujo') {
  const campaign = newCampaign({ system })
  const run = (name, input = {}, options = {}) => campaign.run(name, input, options)
  const make = (kind, fields) => run(`${kind}.create`, fields).id
  run('campaign.setRules', { changes: { eventFrom: 21 } })
  const heroId =
    system === 'gekokujo'
      ? make('hero', { name: 'Irma', attributes: attributesOf() })
      : make('character', { name: 'Irma' })
  const mapId = make('map', { name: 'Marches', cols: 9, rows: 9 })
  run('group.place', { id: 'party', mapId, hex: { col: 0, row: 0 } })
  return {
    ...{ campaign, run, make, heroId, mapId },
    place: (name, col, row, more) => make('place', { mapId, name, hex: { col, row }, ...more }),
    one: (kind, id) => run(`${kind}.list`).find((each) => each.id === id),
    now: () => run('campaign.get').now,
    undo: () => run('history.undo'),
    refusal: (name, input) => refusalOf(campaign, name, input),
    told: () =>
      run('player.chronicle')
        .map(({ text }) => text)
        .reverse(),
    article: (id) => run('player.article', { id, dialect: 'text' })?.text,
  }
}
