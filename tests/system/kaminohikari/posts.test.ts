import { HOUR } from '@rules/calendar/time'
import { expect, test } from 'vitest'
import { deskOf, factNode } from '../../support/desk'
import { along, roadCampaign } from '../../support/road-campaign'

/** The post as a script gets it, and as the desk writes it. */
function postsOf(run) {
  const desk = deskOf(run)
  desk.write(...desk.news().map((fact) => factNode(fact)))
  return [run('post.draft', { dialect: 'text' }).text, JSON.stringify(desk.page({}))]
}

test('what the minute of arrival brings is told after the ride', () => {
  const { run, wait, give, sayo: id } = roadCampaign()
  wait(20 * HOUR)
  const partId = give({ kind: 'ritual', name: 'Rain', minutes: 4 * HOUR })
  run('character.usePart', { id, partId })
  run('travel.march', { ...along(1), pace: 'forced' })
  const [plain, prose] = postsOf(run)
  expect(plain).toMatch(/1 hex in 4 h: 0102.*Sayo: tired/s)
  expect(prose).toMatch(/travel to hex 0102.*grow tired/s)
})

test('a room’s reward is told by name, without its figures', () => {
  const { run } = roadCampaign()
  const [{ id: mapId }] = run('map.list', {})
  const placeId = run('place.create', { mapId, name: 'Inn', hex: { col: 0, row: 0 } }).id
  const reward = { items: ['Юми / Оружие / вес: лук; куб: 8'] }
  const { id } = run('room.create', { placeId, name: 'Cellar', entrance: true, reward })
  run('room.enter', { id })
  run('room.takeReward', { id })
  for (const post of postsOf(run)) {
    expect(post).toContain('Юми')
    expect(post).not.toMatch(/Оружие|куб/)
  }
})
