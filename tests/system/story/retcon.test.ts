import { api } from '@api/app'
import { Past } from '@main/app/past'
import { MAP_OF_INPUT } from '@main/story/history/retcon/moved-hexes'
import { seededDice } from '@main/engine/seeded-dice'
import { campaigns } from '@main/store/schema'
import { isDeepStrictEqual } from 'node:util'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import {
  groupIn,
  heroIn,
  newCampaign,
  refusalOf,
  seededWorld,
  stateOf,
} from '../../support/campaigns'
import { keptCampaign, preview, retcon, stepsOf, unordered } from '../../support/retcons'
import { partyEventKey, south } from '../../support/week'
import { ambushed, weekCampaign } from '../../support/week-campaign'

const KEPT = ['1-gekokujo', '1-kaminohikari']

const lastStep = (campaign, wanted) => stepsOf(campaign).findLast(({ name }) => name === wanted).id
const firstStep = (campaign, wanted) => stepsOf(campaign).find(({ name }) => name === wanted).id
const linesOf = (campaign, filter) =>
  campaign.run('chronicle.list', { limit: 1000, ...filter }).lines
const enteredAt = (campaign, label) =>
  linesOf(campaign).find(({ entry }) => entry.kind === 'entered' && entry.at.label === label)
const told = ({ differences }) =>
  differences.map(
    ({ subject, what, was, now }) => `${subject}, ${what}: ${[...new Set([was, now])].join(' → ')}`,
  )

function markAllPosted(campaign) {
  const { text, entryIds } = campaign.run('post.draft', { dialect: 'text' })
  campaign.run('post.publish', { text, entryIds })
}
const correctionOf = (campaign) =>
  campaign.run('post.piece', { dialect: 'text', about: { kind: 'correction' } }).text

/** Makes the stored steps and the present look as if older rules had worked a figure out otherwise. */
function playedByOlderRules({ store: { db, images } }, was, instead) {
  db.prepare("UPDATE history_steps SET rules = 1, reads = 'null'").run()
  const quoted = [was, instead].map((text) => JSON.stringify(text).slice(1, -1))
  db.prepare('UPDATE history_steps SET images = replace(images, ?, ?)').run(quoted)
  images.capture(() =>
    db.prepare('UPDATE chronicle SET entry = replace(entry, ?, ?)').run(was, instead),
  )
}

describe.each(KEPT)('in the campaign %s', (name) => {
  test('an edit that changes nothing leaves every row equal', () => {
    const campaign = keptCampaign(name)
    const [before, steps] = [stateOf(campaign), stepsOf(campaign)]
    const wrongBefore = campaign.run('post.list', {}).filter(({ wrong }) => wrong > 0)
    const rolled = steps.findIndex(({ dice }) => dice.length > 0)
    const { key, faces } = steps[rolled].dice[0]
    for (const [index, same] of [
      [0, {}],
      [70, { input: steps[70].input }],
      [rolled, { dice: { [key]: faces } }],
    ]) {
      const edit = { action: 'change', step: stepsOf(campaign)[index].id, ...same }
      const { conflicts, consequences } = retcon(campaign, [edit])
      expect(conflicts).toEqual([])
      expect(consequences).toMatchObject({ same: true, outdated: [], exposed: [] })
      expect(consequences.wrongPosts).toHaveLength(wrongBefore.length)
      expect(stateOf(campaign)).toEqual(before)
    }
  })

  test('an edit that nothing depends on changes its own row alone', () => {
    const campaign = keptCampaign(name)
    const before = stateOf(campaign)
    const input = { text: 'A forgotten word' }
    const edit = {
      action: 'insertBefore',
      step: stepsOf(campaign)[0].id,
      name: 'chronicle.write',
      input,
    }
    expect(retcon(campaign, [edit])).toMatchObject({
      conflicts: [],
      consequences: { differences: [], lines: [{ was: '' }], outdated: [] },
    })
    const { chronicle, ...rest } = stateOf(campaign)
    expect({
      ...rest,
      chronicle: chronicle.filter(({ entry }) => entry.text !== input.text),
    }).toEqual(before)
  })

  test('any step can be removed or rolled otherwise, and it goes as the preview said', () => {
    const [campaign, die] = [keptCampaign(name), seededDice(name)]
    const [before, steps] = [unordered(stateOf(campaign)), stepsOf(campaign)]
    const rolled = steps.filter(({ dice }) => dice.length === 1 && dice[0].faces.length === 1)
    for (let round = 0; round < 10; round++) {
      const { id: step, dice } = [steps, rolled].map((all) => all[die(all.length) - 1])[round % 2]
      const [{ key, sides, faces } = {}] = dice
      const edit =
        round % 2
          ? { action: 'change', step, dice: { [key]: [(faces[0] % sides) + 1] } }
          : { action: 'remove', step }
      const { consequences } = retcon(campaign, [edit])
      expect(consequences.same).toBe(isDeepStrictEqual(before, unordered(stateOf(campaign))))
      campaign.run('history.undo', {})
    }
    expect(unordered(stateOf(campaign))).toEqual(before)
  })

  test('the hero filter finds the entries of a renamed hero', () => {
    const campaign = keptCampaign(name)
    const { chronicle, heroes } = stateOf(campaign)
    const { id, entry } = chronicle.find((line) => line.entry.kind === 'xpAwarded')
    const heroIds = chronicle.find((line) => line.id === id).heroIds
    expect(heroIds).toHaveLength(entry.heroes.length)
    const edit = name.endsWith('gekokujo') ? 'hero.edit' : 'character.edit'
    const hero = heroes.find((each) => each.id === heroIds[0])
    campaign.run(edit, { id: hero.id, changes: { name: 'Somebody else' } })
    expect(linesOf(campaign, { heroId: hero.id }).map((line) => line.id)).toContain(id)
  })
})

describe('a step of older rules', () => {
  async function withOlderMarch() {
    const week = await ambushed()
    playedByOlderRules(week.campaign, '"minutes":240', '"minutes":241')
    const before = (name, input) => [
      { action: 'insertBefore', step: firstStep(week.campaign, 'travel.march'), name, input },
    ]
    return { ...week, before }
  }

  test('stays as it was played, though it read a row that differs to no effect', async () => {
    const { campaign, before, veil } = await withOlderMarch()
    const edits = before('hero.edit', { id: veil, changes: { player: 'Anna' } })
    const { consequences } = retcon(campaign, edits)
    expect(consequences).toMatchObject({ lines: [], outdated: [] })
    expect(told(consequences)).toEqual(['Veil, sheet: player:  → Anna'])
    expect(enteredAt(campaign, '0303').entry.minutes).toBe(241)
  })

  test('is played again where the edit reaches it, and the preview sets that apart', async () => {
    const { campaign, before, scrolls, irma } = await withOlderMarch()
    const { consequences } = retcon(campaign, before('item.give', { id: scrolls, heroId: irma }))
    expect(consequences.outdated).toMatchObject([{ name: 'travel.march', refusal: null }])
    expect(enteredAt(campaign, '0303').entry.minutes).toBe(240)
  })
})

test('a step that met nothing different runs no rule, and one that read a filter does', async () => {
  const { campaign, run, map } = await weekCampaign()
  run('travel.march', { to: south(1) })
  const step = lastStep(campaign, 'travel.march')
  const { db } = campaign.store
  // A step that is run again is refused, and so gives itself away.
  db.prepare(
    "UPDATE history_steps SET input = json_set(input, '$.groupId', 'gone') WHERE id = ?",
  ).run(step)
  const placing = (hex) => [
    {
      action: 'insertBefore',
      step,
      name: 'place.create',
      input: { mapId: map, name: 'Mill', hex },
    },
  ]
  expect(preview(campaign, placing(south(5))).conflicts).toEqual([])
  expect(preview(campaign, placing(south(1))).conflicts).toMatchObject([{ kind: 'refused' }])
})

test('a house rule that a stored campaign lacks has its default', async () => {
  const { campaign, run } = await weekCampaign()
  const { rows, images } = campaign.store
  const { hexHours, ...rules } = run('campaign.get', {}).rules
  images.capture(() => rows.update(campaigns, 'campaign', { rules }))
  expect(run('campaign.get', {}).rules.hexHours).toBe(hexHours)
  expect(run('travel.forecast', { to: south(1) }).legs).toMatchObject([{ minutes: 240 }])
  run('campaign.setRules', { changes: { hexHours: 2 } })
  expect(run('travel.forecast', { to: south(1) }).legs).toMatchObject([{ minutes: 120 }])
})

describe('an entry', () => {
  test('keeps its secrecy by its hex, when the step enters other hexes too', async () => {
    const { campaign, run } = await weekCampaign()
    run('travel.march', { to: south(1) })
    const step = lastStep(campaign, 'travel.march')
    run('travel.march', { to: south(3) })
    const { id } = enteredAt(campaign, '0304')
    run('chronicle.edit', { id, changes: { secret: true } })
    expect(retcon(campaign, [{ action: 'remove', step }]).conflicts).toEqual([])
    expect(enteredAt(campaign, '0304')).toMatchObject({ id, secret: true })
    expect(enteredAt(campaign, '0303').secret).toBe(false)
  })

  test('keeps its secrecy and its published mark when a later step comes to write it', async () => {
    const { campaign, run, map } = await weekCampaign()
    run('group.supply', { id: 'party', store: 'rations', by: 9 })
    run('travel.march', { to: south(3) })
    const [step, { id }] = [lastStep(campaign, 'travel.march'), enteredAt(campaign, '0305')]
    run('chronicle.edit', { id, changes: { secret: true } })
    run('camp.rest', {})
    markAllPosted(campaign)

    const encounterId = partyEventKey(map, south(1))
    const before = (name, input) => ({
      action: 'insertBefore',
      step: lastStep(campaign, 'camp.rest'),
      name,
      input,
    })
    retcon(campaign, [
      { action: 'change', step, dice: { [encounterId]: [20] } },
      before('encounter.close', { id: encounterId, outcome: 'cancelled' }),
      before('travel.march', {}),
    ])
    expect(enteredAt(campaign, '0305')).toMatchObject({ id, secret: true })
    expect(correctionOf(campaign)).toContain('All that was posted still holds')
    expect(run('post.draft', { dialect: 'text' }).entryIds).toEqual([])

    run('history.undo', {})
    run('history.redo', {})
    expect(enteredAt(campaign, '0305')).toMatchObject({ id, secret: true })
  })

  test('that was hidden in a visit to the past stays hidden', async () => {
    const { campaign, run } = await weekCampaign()
    run('travel.march', { to: south(2) })
    const step = lastStep(campaign, 'travel.march')
    const past = new Past(campaign, { edits: [], step, purpose: 'redo' })
    past.call({ name: 'travel.march', input: { to: south(3) } })
    const { id } = enteredAt(past.campaign, '0304')
    past.call({ name: 'chronicle.edit', input: { id, changes: { secret: true } } })
    run('history.retcon', past.leave())
    expect(['0303', '0304', '0305'].map((hex) => enteredAt(campaign, hex).secret)).toEqual([
      false,
      true,
      false,
    ])
  })

  test('of a fight that moves with the party is not called untrue', async () => {
    const { campaign, roll, irma } = await ambushed()
    roll(irma, 9)
    markAllPosted(campaign)
    const step = lastStep(campaign, 'travel.march')
    const rerouted = { action: 'change', step, input: { via: [south(2)], to: { col: 3, row: 3 } } }
    const [orphan] = preview(campaign, [rerouted]).consequences.orphans
    const input = { ...orphan.encounter, site: null }
    retcon(campaign, [
      rerouted,
      { action: 'insertBefore', step: orphan.step, name: 'encounter.recall', input },
    ])
    expect(correctionOf(campaign)).toMatch(/Did not happen: .*0305/)
    expect(correctionOf(campaign)).not.toMatch(/0303|0304|encounter|Irma: 9/)
  })

  test('that a retcon would open to the players is named in the preview', async () => {
    const { campaign, run, map } = await weekCampaign()
    const place = run('place.create', { mapId: map, name: 'Lair', hex: south(1) })
    run('place.edit', { ...place, changes: { renown: 'hidden' } })
    run('chronicle.edit', {
      ...run('chronicle.write', { text: 'A spy' }),
      changes: { secret: true },
    })
    const edits = ['place.edit', 'chronicle.edit'].map((name) => ({
      action: 'remove',
      step: lastStep(campaign, name),
    }))
    expect(preview(campaign, edits).consequences.exposed).toEqual([
      'Lair',
      '16 Arodus, 06:00 — A spy',
    ])
  })

  test('knows all its heroes by id, and not their namesakes', async () => {
    const { campaign, run, irma, talen, veil, scrolls } = await weekCampaign()
    run('item.give', { id: scrolls, heroId: irma })
    run('xp.award', { heroIds: [irma, talen], amount: 5 })
    run('group.supply', { id: 'party', store: 'rations', by: 9 })
    run('camp.rest', {})
    run('hero.edit', { id: talen, changes: { name: 'Tal' } })
    run('hero.edit', { id: veil, changes: { name: 'Talen' } })
    const kinds = (heroId) => linesOf(campaign, { heroId }).map(({ entry }) => entry.kind)
    expect(kinds(talen)).toEqual(['rested', 'xpAwarded', 'itemGiven', 'heroStatus'])
    expect(kinds(veil)).toEqual(['rested', 'heroStatus'])
  })
})

describe('a token', () => {
  const tokensOf = (campaign) =>
    Object.fromEntries(stateOf(campaign).combatants.map(({ id, ...token }) => [id, token]))

  test('keeps its secrecy and its wounds when another hero leaves or joins the fight', async () => {
    const { campaign, run, irma, osk } = await weekCampaign()
    const { id: foeId } = run('foe.create', { name: 'Ghoul' })
    const { id } = run('encounter.create', { foes: [{ foeId, count: 2 }] })
    run('fight.start', { encounterId: id })
    const named = (name) => run('fight.get', { id }).combatants.find((each) => each.name === name)
    run('combatant.edit', { id: named('Ghoul 1').id, changes: { hidden: true } })
    run('tactics.changeHp', { id: named('Osk').id, by: -5 })
    const { hp } = heroIn(campaign, osk).sheet

    const benching = { name: 'hero.setStatus', input: { id: irma, status: 'benched' } }
    const edit = { action: 'insertBefore', step: lastStep(campaign, 'fight.start'), ...benching }
    expect(retcon(campaign, [edit]).conflicts).toEqual([])
    expect([named('Ghoul 1').hidden, named('Ghoul 2').hidden]).toEqual([true, false])
    expect(heroIn(campaign, osk).sheet.hp).toEqual(hp)
  })

  test.each(KEPT)('of %s stays its owner’s through two such retcons', (name) => {
    const campaign = keptCampaign(name)
    const before = tokensOf(campaign)
    const [{ heroId: first }, { heroId: second }] = Object.values(before).filter(
      (each) => each.heroId,
    )
    for (const id of [first, second]) {
      const benching = { name: 'hero.setStatus', input: { id, status: 'benched' } }
      retcon(campaign, [
        { action: 'insertBefore', step: firstStep(campaign, 'fight.start'), ...benching },
      ])
      const kept = Object.entries(tokensOf(campaign)).filter(([token]) => token in before)
      expect(kept.length).toBeGreaterThan(0)
      for (const [token, { heroId }] of kept) expect(heroId).toBe(before[token].heroId)
    }
  })
})

describe('a hex in an input', () => {
  test('stays on its ground when a resize before it goes', async () => {
    const { campaign, run, map } = await weekCampaign()
    run('map.resize', { id: map, left: 5, top: 1 })
    const shifted = ({ col, row }) => ({ col: col + 5, row: row + 1 })
    const place = run('place.create', { mapId: map, name: 'Mill', hex: shifted(south(1)) })
    run('place.edit', { ...place, changes: { hex: shifted(south(2)) } })
    run('travel.march', { to: shifted(south(2)) })
    run('place.create', { mapId: map, name: 'Beyond', hex: { col: 0, row: 0 } })

    const past = new Past(campaign, {
      edits: [],
      step: stepsOf(campaign).at(-1).id,
      purpose: 'insert',
    })
    past.call({ name: 'place.create', input: { mapId: map, name: 'Well', hex: shifted(south(4)) } })
    const edits = [
      ...past.leave().edits,
      { action: 'remove', step: lastStep(campaign, 'map.resize') },
    ]
    expect(retcon(campaign, edits).conflicts).toMatchObject([
      { subject: 'Beyond', error: { code: 'offMap' } },
    ])
    expect(run('place.list', {})).toMatchObject([{ hex: south(2) }, { hex: south(4) }])
    expect(groupIn(campaign).at).toEqual({ label: '0304', place: 'Mill' })
  })

  test('is followed in every command that has one on a map', () => {
    const onOwnGround = /^(area|combatant|tactics|clash|transfer)\./
    const withHexes = Object.entries(api)
      .filter(([name, { kind }]) => kind === 'command' && !onOwnGround.test(name))
      .filter(([, { input }]) =>
        JSON.stringify(z.toJSONSchema(input, { io: 'input' })).includes('"col":'),
      )
    expect(Object.keys(MAP_OF_INPUT).sort()).toEqual(withHexes.map(([name]) => name).sort())
  })
})

describe('the preview accounts for', () => {
  const removing = (campaign, name) =>
    preview(campaign, [{ action: 'remove', step: lastStep(campaign, name) }]).consequences

  test('a fight that now holds the party', async () => {
    const { campaign, run, map } = await weekCampaign()
    run('travel.march', { to: south(1) })
    const dice = { [partyEventKey(map, south(1))]: [20] }
    const edit = { action: 'change', step: lastStep(campaign, 'travel.march'), dice }
    expect(told(preview(campaign, [edit]).consequences)).toContain(
      'Party · Fight, encounter: appears: 0303, open, and holds its group',
    )
  })

  test('loot that leaves the baggage', async () => {
    const { campaign, run, encounterId: id } = await ambushed()
    run('encounter.close', { id, outcome: 'won', loot: ['Seal'] })
    expect(told(removing(campaign, 'encounter.close'))).toContain('Seal, item: goes: × 1')
  })

  test('a deadline, the notes of an import and painted hexes', async () => {
    const { campaign, run, map } = await weekCampaign()
    run('deadline.create', { name: 'The rite', segments: 6 })
    const body = { type: 'doc', content: [] }
    run('transfer.import', {
      name: 'Vault',
      parcel: { notes: [{ key: 'a', title: 'Ford', body }] },
    })
    run('map.paint', {
      mapId: map,
      brush: { layer: 'terrain', id: 'forest' },
      hexes: [south(1), south(2)],
    })
    const names = ['deadline.create', 'transfer.import', 'map.paint']
    expect(names.flatMap((name) => told(removing(campaign, name)))).toEqual([
      'The rite, deadline: goes',
      'Import, 1 note: among the notes → in the trash',
      'Wound, terrain: 2 hexes differ',
    ])
  })
})

test('changing only the present uses the dice that the preview showed', async () => {
  const campaign = newCampaign({ demo: 'en', environment: seededWorld('present') })
  const [{ id: heroId }] = campaign.run('hero.list', {})
  const step = stepsOf(campaign).at(-3).id
  const edits = [
    { action: 'insertBefore', step, name: 'dice.roll', input: { expression: '9d1000' } },
    { action: 'insertBefore', step, name: 'hero.changeHp', input: { id: heroId, by: -3 } },
  ]
  const [{ ticket }, hp] = [preview(campaign, edits), heroIn(campaign, heroId).sheet.hp.value]
  campaign.run('history.retcon', { edits, ticket, onlyPresent: true })
  expect(stepsOf(campaign).slice(-2)).toMatchObject([
    { dice: [{ faces: ticket.rolled[0].faces }] },
    { name: 'hero.changeHp' },
  ])
  expect(heroIn(campaign, heroId).sheet.hp.value).toBe(hp - 3)
  const removal = { edits: [{ action: 'remove', step }], onlyPresent: true }
  expect(refusalOf(campaign, 'history.retcon', removal)).toBe('onlyAdditions')
})

test('each die of a step says what it was for', async () => {
  const { campaign, roll, irma } = await ambushed()
  roll(irma, 9)
  const [march, offer] = stepsOf(campaign).slice(-2)
  expect(
    march.labels.map(({ group, subject, purpose }) => `${group.id} ${subject} ${purpose}`),
  ).toEqual(['party 0303 event', 'party 0304 event', 'party 0305 event', 'party 0305 rating'])
  expect(offer.labels).toEqual([{ purpose: 'autoBattle', subject: 'Irma', group: null }])
})
