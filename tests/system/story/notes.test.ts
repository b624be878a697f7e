import { expect, test } from 'vitest'
import { block, paragraph } from '@formats/document/tree'
import { newCampaign, refusalOf } from '../../support/campaigns'
import { weekCampaign } from '../../support/week-campaign'

test('a reference and its backlink survive a rename', async () => {
  const { run, irma } = await weekCampaign()
  const body = block('doc', [paragraph({ type: 'reference', attrs: { id: irma, label: 'Irma' } })])
  run('note.save', { id: 'debt', changes: { title: 'A debt', body } })
  run('hero.edit', { id: irma, changes: { name: 'Irma the Bold' } })
  expect(run('note.body', { id: 'debt' }).content[0].content[0].attrs.label).toBe('Irma the Bold')
  expect(run('note.backlinks', { id: irma })).toMatchObject([{ title: 'A debt' }])
})

test.each([25, 5000])('a note nested %i deep is refused by name', (depth) => {
  const body = JSON.parse(
    `${'{"type":"secret","content":['.repeat(depth + 1)}${']}'.repeat(depth + 1)}`,
  )
  expect(refusalOf(newCampaign(), 'note.save', { id: 'n', changes: { body } })).toBe('invalidInput')
})
