import { makeText } from '@formats/document/writers'
import { sum } from '@rules/arithmetic'
import { expect, test } from 'vitest'
import { seededWorld } from '../../support/campaigns'
import { deskOf } from '../../support/desk'
import { at, borderland } from '../../support/marches'

test('two weeks of patrol are a few sentences, with the totals of the chronicle', () => {
  const { run, raise, pass, group } = borderland({ environment: seededWorld(3) })
  const groupId = raise(at(2), { strength: 9, pay: 20 })
  run('travel.order', { groupId, to: at(8), task: { kind: 'patrol' } })
  for (let day = 0; day < 14; day++) pass(24)
  const { lines } = run('chronicle.list', { limit: 1000 })
  const all = (kind) => lines.filter(({ entry }) => entry.kind === kind)
  for (const { id } of ['entered', 'skirmish', 'lost', 'unpaid'].flatMap(all))
    run('chronicle.edit', { id, changes: { secret: false } })
  const told = (language) =>
    makeText(
      deskOf(run)
        .facts(language)
        .find(({ kind }) => kind === 'squad').document,
    )

  const won = all('skirmish').filter(({ entry }) => /success/i.test(entry.degree))
  const { headcount } = group(groupId)
  expect(told('ru').split('. ').length).toBeLessThan(7)
  for (const words of [
    `covers ${all('entered').length} hexes`,
    `${all('skirmish').length} skirmishes: ${won.length} won`,
    `${60 - headcount} have fallen`,
    `${headcount} are left`,
    `2 weeks (${sum(all('unpaid').map(({ entry }) => entry.amount)).toLocaleString('en')} coins)`,
  ])
    expect(told('en')).toContain(words)
})
