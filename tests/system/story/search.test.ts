import { describe, expect, test } from 'vitest'
import { south } from '../../support/week'
import { weekCampaign } from '../../support/week-campaign'

describe('search', () => {
  test.each([
    ['дрезене', 'Дрезен'],
    ['ДРЕЗЕН', 'Осада Дрезена'],
    ['ежик', 'Ёжик'],
    ['северо-запад "', 'Северо-западный тракт'],
    ['wolves*) AND', 'Wolves and men'],
    ['cities', 'The city'],
  ])('%s finds %s', async (text, name) => {
    const { run, map } = await weekCampaign()
    run('place.create', { mapId: map, name, hex: south(1) })
    expect(run('search.find', { text }).map(({ title }) => title)).toEqual([name])
  })

  test('follows edits, undo and the trash', async () => {
    const { run, irma } = await weekCampaign()
    const found = (text) =>
      run('search.find', { text }).map(({ kind, excerpt }) => `${kind}: ${excerpt}`)
    run('chronicle.write', { text: 'A heron by the ford' })
    run('prose.save', { ownerId: irma, audience: 'secret', text: 'Fears herons' })
    run('note.save', { id: 'note', changes: { title: 'Heron' } })
    expect(found('heron')).toEqual([
      'note: Heron',
      'hero: Fears herons',
      'entry: A heron by the ford',
    ])
    run('history.undo', {})
    run('note.save', { id: 'note', changes: { trashed: true } })
    expect(found('heron')).toEqual(['hero: Fears herons'])
    expect(found('- " *')).toEqual([])
  })

  test('finds the parts of a sheet on the page of whoever has them', async () => {
    const { run, irma } = await weekCampaign()
    const found = (text) =>
      run('search.find', { text })
        .filter(({ kind }) => kind !== 'entry')
        .map(({ id }) => id)
    const { id: skillId } = run('skill.add', {
      heroId: irma,
      name: 'Falconry',
    })
    run('ability.add', { parentId: skillId, kind: 'technique', name: 'Stoop', level: 1 })
    run('item.add', { heroId: irma, name: 'Gauntlet' })
    run('item.add', { heroId: null, name: 'Perch' })
    expect(['falconry', 'stoop', 'gauntlet', 'perch'].map(found)).toEqual([
      [irma],
      [irma],
      [irma],
      ['party'],
    ])
  })
})
