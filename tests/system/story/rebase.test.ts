import { api } from '@api/app'
import { seededDice } from '@main/engine/seeded-dice'
import { forgetHistory } from '@main/store/history'
import { describeEntry } from '@wording/base/entries'
import { translatorFor } from '@wording/app'
import fs from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { expect, test } from 'vitest'
import {
  newCampaign,
  openCampaign,
  seededWorld,
  stateOf as wholeStateOf,
} from '../../support/campaigns'
import { unordered } from '../../support/retcons'
import { movesIn, playAtRandom } from '../../support/random-play'

const SEEDS = Array.from({ length: 8 }, (_, index) => index + 1)
const EDITS_PER_SEED = process.env.STAVKA_SEEDS ? 3 : 1

/** Texts stand outside history, and outlive the records that they were made with. */
const stateOf = (campaign) => ({ ...wholeStateOf(campaign), prose: [] })
const lineOf = (campaign) => [...campaign.store.history.line()].reverse()
const ledgerOf = (steps) =>
  new Map(
    steps.flatMap(({ dice }) => dice).map(({ key, sides, faces }) => [`${key} d${sides}`, faces]),
  )

/** The demo, a copy of it as it began, and a long random evening played on it. */
function played(seed) {
  const world = seededWorld(seed)
  const campaign = newCampaign({
    demo: 'en',
    system: seed > 4 ? 'kaminohikari' : 'gekokujo',
    environment: world,
  })
  forgetHistory(campaign.store.db)
  const beginning = `${campaign.file}.beginning`
  campaign.store.db.prepare('VACUUM INTO ?').run(beginning)
  return { campaign, world, beginning, done: playAtRandom(campaign, seed) }
}

/** The faces of a step's dice, without those that its input brings from a player's post. */
function thrownIn({ input, dice }) {
  return dice.flatMap(({ key, sides, faces }) => {
    const posted = input.rolls?.find((roll) => key.endsWith(`/${roll.key}`))?.dice ?? []
    return faces.slice(posted.flatMap((die) => (die.sides === sides ? die.faces : [])).length)
  })
}

/**
 * Runs a line as ordinary commands on a new copy, with no rewinding and no ledger. A retcon hands
 * an entry's id on to its like, so the copy's entries are given the ids of those in their places.
 */
function runAfresh(beginning, { store }, steps) {
  let step
  const file = `${beginning}.${steps.at(-1).id}`
  fs.copyFileSync(beginning, file)
  const campaign = openCampaign(file, {
    newOrigin: () => step.origin,
    realTime: () => step.realTime,
    throwDie: () => step.faces.shift(),
  })
  const [freshIds, keptIds] = [new Map(), new Map()]
  const entryIdsOf = ({ history }, id) =>
    history
      .imagesOf(id)
      .filter(({ table, before }) => table === 'chronicle' && !before)
      .sort((a, b) => a.after.position - b.after.position)
      .map((image) => image.id)
  for (const each of steps) {
    step = { ...each, faces: thrownIn(each) }
    const id = freshIds.get(step.input.id)
    campaign.run(step.name, id ? { ...step.input, id } : step.input)
    for (const [index, kept] of entryIdsOf(store, step.id).entries()) {
      const fresh = entryIdsOf(campaign.store, campaign.store.history.head)
      freshIds.set(kept, fresh[index])
      keptIds.set(fresh[index], kept)
    }
  }
  const state = stateOf(campaign)
  const chronicle = state.chronicle.map((line) => ({
    ...line,
    id: keptIds.get(line.id) ?? line.id,
  }))
  return { ...state, chronicle }
}

/** An edit in the first half of the line that is itself allowed, with its preview. */
function previewedEdit(campaign, die) {
  const steps = lineOf(campaign)
  for (;;) {
    const { id: step, name } = steps[die(steps.length >> 1) - 1]
    const moves = movesIn(campaign, die)
    const inserted = ['travel.march', 'clock.advance', 'hero.setStatus', 'zone.edit'][die(4) - 1]
    const edit = [
      { action: 'remove', step },
      { action: 'change', step, input: moves[name]() },
      { action: 'insertBefore', step, name: inserted, input: moves[inserted]() },
    ][die(3) - 1]
    const preview = campaign.call({
      name: 'history.retcon',
      input: { edits: [edit] },
      preview: true,
    })
    if (preview.ok) return { edit, ...preview.value }
  }
}

function holdProperties(seed, seen) {
  const { campaign, world, beginning, done } = played(seed)
  const [original, steps] = [stateOf(campaign), lineOf(campaign)]
  const ledger = ledgerOf(steps)
  for (const name of done) seen.commands.add(name)
  seen.rolledEncounters +=
    original.encounters.filter(({ id }) => id.startsWith('encounter/')).length - 1
  for (const { entry } of original.chronicle) {
    for (const language of ['en', 'ru'])
      expect(
        describeEntry(
          translatorFor(() => language),
          entry,
        ),
      ).not.toMatch(/undefined|NaN|null|^$/)
  }

  // A retcon that changes nothing changes nothing.
  const same = campaign.run('history.retcon', {
    edits: [{ action: 'change', step: steps[0].id }],
  })
  expect(same).toMatchObject({ conflicts: [], ticket: { rolled: [] } })
  expect(stateOf(campaign)).toEqual(original)

  const die = seededDice(`edits ${seed}`)
  const states = [original]
  for (let round = 0; round < EDITS_PER_SEED; round++) {
    const before = lineOf(campaign)
    const { edit, ticket, conflicts, consequences } = previewedEdit(campaign, die)
    expect(stateOf(campaign), 'a preview changes nothing').toEqual(states.at(-1))
    const result = campaign.run('history.retcon', {
      edits: [edit],
      ticket,
      accept: conflicts.map(({ id }) => id),
    })
    expect(result.conflicts, 'the real run is the one previewed').toEqual(conflicts)
    const after = lineOf(campaign)
    for (const { kind } of conflicts) seen.conflicts.add(kind)

    // No key's die ever changes, though a pool may take more or fewer of them.
    for (const [key, faces] of ledgerOf(after)) {
      const earlier = ledger.get(key) ?? faces
      expect(faces.slice(0, earlier.length), key).toEqual(earlier.slice(0, faces.length))
      ledger.set(key, faces)
    }

    // No step goes missing in silence.
    const refused = conflicts.filter(({ kind }) => kind === 'refused').map(({ step }) => step)
    const missing = before.filter(({ origin }) => !after.some((step) => step.origin === origin))
    expect(missing.map(({ id }) => id)).toEqual(
      edit.action === 'remove' ? [edit.step, ...refused] : refused,
    )

    // A changed history equals a fresh run of it.
    states.push(stateOf(campaign))
    expect(runAfresh(beginning, campaign, after), `seed ${seed}`).toEqual(states.at(-1))

    // The preview says "the same" exactly when the present is.
    expect(consequences.same).toBe(isDeepStrictEqual(...states.slice(-2).map(unordered)))
    expect(JSON.stringify(consequences.differences)).not.toMatch(/undefined|NaN|null|Object/)
  }

  // Undo returns to each old line, also after a restart, and at last to the beginning.
  campaign.close()
  const reopened = openCampaign(campaign.file, world)
  for (const state of states.toReversed().slice(1)) {
    reopened.run('history.undo', {})
    expect(stateOf(reopened)).toEqual(state)
  }
  while (reopened.run('history.state', {}).undo) reopened.run('history.undo', {})
  expect(stateOf(reopened)).toEqual(stateOf(openCampaign(beginning)))
  while (reopened.run('history.state', {}).redo) reopened.run('history.redo', {})
  expect(stateOf(reopened)).toEqual(states.at(-1))
}

test('history holds its properties over every command', { timeout: 600_000 }, () => {
  const seen = { commands: new Set(), conflicts: new Set(), rolledEncounters: 0 }
  for (const seed of SEEDS) holdProperties(seed, seen)
  const commands = Object.keys(api).filter((name) => api[name].kind === 'command')
  expect(commands.filter((name) => !seen.commands.has(name))).toEqual([])
  expect(seen.rolledEncounters).toBeGreaterThan(SEEDS.length)
  expect([...seen.conflicts]).toEqual(expect.arrayContaining(['refused', 'assumption']))
})
