import { newCampaign } from './campaigns'

/** A demo's party, set down in a new town with 1000 coins in the treasury and none in any purse. */
function townIn(campaign) {
  const run = (name, input = {}) => campaign.run(name, input)
  for (const { id } of run('encounter.list')) run('encounter.close', { id, outcome: 'cancelled' })
  const { mapId, hex, treasury } = run('group.list').find(({ id }) => id === 'party')
  const placeId = run('place.create', { name: 'Fairholm', mapId, hex, safe: true }).id
  run('money.adjust', { accountId: 'party', by: 1000 - treasury })
  const heroes = run('hero.roster').filter(
    ({ status, groupId }) => status === 'active' && groupId === 'party',
  )
  const shopId = run('shop.create', { placeId, name: 'Armourer' }).id
  const teacherId = run('shop.create', { placeId, name: 'Master', kind: 'teacher' }).id
  return {
    campaign,
    run,
    placeId,
    shopId,
    heroes,
    heroId: heroes[0].id,
    offer(ware) {
      const id = /spell|technique/.test(ware.kind) ? teacherId : shopId
      return run('shop.addOffer', { id, wareId: run('ware.create', ware).id }).id
    },
    market: (heroId = heroes[0].id) => run('town.get', { id: placeId, heroId }),
  }
}

export const newTown = (system = 'gekokujo') => townIn(newCampaign({ system, demo: 'en' }))
