import { bookText } from '@main/story/book/export'
import { handbookHtml } from '@main/story/handbook/page'
import { SYSTEMS } from '@rules/systems'
import { describe, expect, test } from 'vitest'
import { seededWorld } from '../../support/campaigns'
import { deskOf } from '../../support/desk'
import { wordsOfPage } from '../../support/handbook'
import { at, KEEP, keepCampaign } from '../../support/siege'

/** A guard of 40 at 2 coins a head, which has lost some in secret. */
function bereaved(system, fallen, treasury = 1000) {
  const rules = { dailyLife: true, ...(system === 'kaminohikari' && { tracksRations: true }) }
  const scene = keepCampaign({ system, rules, environment: seededWorld(1) })
  const { run, id, guard } = scene
  run('holding.edit', { id, changes: { income: 0, harvest: 4000 } })
  run('holding.supply', { id, by: 4000 })
  run('group.supply', { id: 'party', store: 'treasury', by: treasury })
  run('group.supply', { id: 'party', store: 'rations', by: 30 })
  run('group.edit', { id: guard, changes: { pay: 2 } })
  // Either way it is one step, so that later ids are the same.
  if (fallen > 0) run('group.lose', { id: guard, losses: fallen })
  else run('chronicle.write', { text: 'All is well.', secret: true })
  const open = (...kinds) => {
    for (const line of run('chronicle.list', { limit: 1000 }).lines)
      if (kinds.includes(line.entry.kind))
        run('chronicle.edit', { id: line.id, changes: { secret: false } })
  }
  return { ...scene, open, treasury: () => scene.group('party').treasury }
}

const shownBy = ({ campaign: { store }, run, mapId }) => ({
  overview: run('player.overview', {}),
  chronicle: run('player.chronicle', { limit: 1000 }),
  map: run('player.map', { id: mapId }),
  sections: run('player.sections', { language: 'ru' }),
  post: run('post.draft', { dialect: 'text', language: 'en' }),
  facts: deskOf(run).facts(),
  handbook: wordsOfPage(handbookHtml(store, 'en')),
  book: bookText(store, { as: 'markdown', forPlayers: true, language: 'en' }),
})

const STORIES = {
  'two paydays, and a gift after them'({ run, wait }) {
    wait(14)
    run('group.supply', { id: 'party', store: 'treasury', by: 5, reason: 'A gift' })
  },
  'a treasury that could pay only the living'({ run, wait, open }) {
    run('group.supply', { id: 'party', store: 'treasury', by: -930 })
    wait(7)
    open('unpaid')
  },
  'a squad that splits, and joins again'({ run, wait, guard }) {
    const { id } = run('group.split', { id: guard, name: 'Pickets', headcount: 15 })
    wait(7)
    run('group.merge', { id: guard, intoId: id })
    wait(7)
  },
  'rations drawn from the garrison’s store'({ run, wait, put, id }) {
    wait(3)
    put('party', KEEP)
    run('holding.transfer', { id, groupId: 'party', by: -10 })
  },
  'the squad’s quiet days, once told'({ wait, open }) {
    wait(3)
    open('quietDays', 'squadRested')
  },
  'a supply run to the party'({ run, wait, put, id, guard, group }) {
    put('party', at(3))
    const task = { kind: 'supply', holdingId: id, targetId: 'party' }
    run('travel.order', { groupId: guard, task })
    wait(1)
    expect(group('party').rations).toBeGreaterThan(800)
  },
}

describe.each(SYSTEMS)('in %s, an untold loss changes nothing for the players', (system) => {
  test.each(Object.entries(STORIES))('%s', (_, play) => {
    const [whole, thinned] = [0, 10].map((fallen) => {
      const scene = bereaved(system, fallen)
      play(scene)
      return shownBy(scene)
    })
    expect(thinned).toEqual(whole)
  })
})

test('the fallen are paid for until their loss is told', () => {
  const { run, wait, guard, open, treasury } = bereaved('gekokujo', 10)
  expect(run('holding.budget', {}).wages).toEqual([{ id: guard, heads: 40, amount: 80 }])
  wait(7)
  expect(treasury()).toBe(920)
  open('lost')
  wait(7)
  expect(treasury()).toBe(860)
})

test('recruits take the places of the untold dead, and are paid though untold', () => {
  const { run, guard, open } = bereaved('gekokujo', 10)
  const heads = () => run('holding.budget', {}).wages[0].heads
  run('squad.recruit', { id: guard, heads: 4 })
  expect(heads()).toBe(40)
  open('lost')
  expect(heads()).toBe(34)
})
