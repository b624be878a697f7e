import { packReading } from '@formats/app/pack'
import { readSources } from '@formats/app/read'
import { bringIn } from '@main/app/transfer/bring-in'
import { expect, test } from 'vitest'
import { sourceOf } from '../../support/files'
import { roadCampaign } from '../../support/road-campaign'

test.each(['en', 'ru'])('a written sheet gives back how each art works (%s)', (language) => {
  const { campaign, run, sayo: id, give } = roadCampaign()
  const skillId = give({ kind: 'skill', name: 'Brush (fine)' })
  const counterId = give({ kind: 'counter', name: 'Ink' })
  give({
    kind: 'style',
    name: 'Tide',
    nature: 'water',
    magic: true,
    techniques: [{ name: 'Wave' }],
  })
  give({ kind: 'ofuda', name: 'Seal', lasting: true, drain: 90 })
  give({ kind: 'ritual', name: 'Rain' })
  const changes = {
    ...{ skillId, counterId, spends: 2, minutes: 7, roll: 'defence', need: 4, aim: 'party' },
    ...{ die: 8, cuts: true, upgrade: 'speed', damageDice: '1d4', eachRound: '-(1d6+1)' },
    backlash: '(2d6+1)',
    lasts: { kind: 'time', minutes: 30 },
    modifiers: [
      { target: 'dice', value: -1, skill: 'Brush (fine)' },
      { target: 'speed', value: 2 },
    ],
    conditions: [{ kind: 'fear', rank: 2, lasts: { kind: 'rest' } }, { kind: 'prone' }],
  }
  for (const { ref: art } of run('art.list', { id })) run('art.define', { id, art, changes })

  const { text } = run('post.piece', {
    dialect: 'markdown',
    language,
    about: { kind: 'sheet', id },
  })
  const setting = { system: 'kaminohikari', terrains: [], heroes: [], fallbackName: 'Pasted' }
  const { parcel, warnings } = packReading(readSources([sourceOf(text)]), setting)
  const [copy] = bringIn(campaign, { name: 'File', parcel, pictures: [], language }).heroes

  function artsOn(id) {
    const { parts } = run('character.get', { id }).build
    const nameOf = (partId) => parts.find((part) => part.id === partId).name
    return run('art.list', { id }).map(({ name, works }) => {
      return { name, ...works, skillId: nameOf(works.skillId), counterId: nameOf(works.counterId) }
    })
  }
  expect([warnings, copy === id, artsOn(id).length]).toEqual([[], false, 5])
  expect(artsOn(copy)).toEqual(artsOn(id))
})
