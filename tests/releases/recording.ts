import { answersTo, keptFile, printed } from './program'
import { shapeOf } from './shapes'

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const SAMPLES = 6
const STEPS_BETWEEN_QUERIES = 40

/** Inputs of many forms, for whatever no kept step played; those that fit nothing are weeded out. */
function inputsFor(state) {
  const ids = Object.values(state).flatMap((rows) =>
    Array.isArray(rows)
      ? [...rows.slice(0, 2), ...rows.slice(-3)].flatMap(({ id }) => id ?? [])
      : [],
  )
  const [heroId, mapId, approach] = [state.heroes[0].id, state.maps[0].id, {}]
  const hex = state.groups[0].hex
  const targetId = state.combatants.at(-1).id
  return [
    {},
    { language: 'ru' },
    ...ids.flatMap((id) => [
      { id },
      { ownerId: id },
      { fightId: id },
      { encounterId: id },
      { heroId: id },
      { id, link: 'https://example.org/post' },
      { id, attempt: { basis: 'fire' } },
      { id, changes: {} },
      { fightId: id, name: 'Mud' },
      ...['battle', 'round', 'sheet'].map((kind) => ({ dialect: 'bbcode', about: { kind, id } })),
    ]),
    ...state.combatants.flatMap(({ id }) => [
      { id },
      { id, by: -1 },
      { id, stance: 'basic' },
      { id, meansId: 'unarmed', targetIds: [targetId] },
      { id, action: { kind: 'attack', weaponId: 'fist', targetId } },
    ]),
    ...state.abilities.flatMap(({ id: spellId }) =>
      state.heroes.map(({ id }) => ({ heroId: id, itemId: null, spellId, approach })),
    ),
    ...state.offers.map(({ id }) => ({ id })),
    { id: heroId, dying: true },
    ...['bbcode', 'markdown', 'text'].map((dialect) => ({ dialect })),
    ...['tables', 'bestiary'].map((what) => ({ what })),
    { dialect: 'text', about: { kind: 'correction' } },
    { text: state.heroes[0].name },
    { expression: '2d6+1' },
    { days: 3 },
    { which: 'closed' },
    { mapId, hex },
    { to: { ...hex, row: hex.row + 2 } },
    { heroId, approach, difficulty: 10 },
    { heroId, target: { kind: 'newSkill', name: 'Riding' }, to: 2 },
    { heroId, materialIds: ['wood'], formIds: ['bow'], approach },
    { ownerId: heroId, audience: 'public', text: 'Words' },
    { id: 'note-new', changes: { title: 'Title' } },
    { base64: PIXEL },
  ]
}

/** Walks a kept campaign back through its history, trying each step anew and the queries between. */
function everyRequest(kept, listing) {
  const state = printed('export', keptFile(kept), '--format', 'json')
  const undo = { name: 'history.undo', input: {} }
  const [, { value: steps }] = answersTo(keptFile(kept), [
    undo,
    { name: 'history.steps', input: { limit: 100_000 } },
  ])
  const questions = listing
    .filter(({ name }) => !/^history\.(un|re)/.test(name) && !steps.some((s) => s.name === name))
    .flatMap(({ name, input: { properties, required = [] } }) =>
      inputsFor(state)
        .filter((input) => Object.keys(input).every((key) => key in properties))
        .filter((input) => required.every((key) => key in input))
        .map((input) => ({ name, input, preview: true, askForDice: true })),
    )
  const edits = [{ action: 'remove', step: steps.at(-30).id }]
  return [
    undo,
    { name: 'history.retcon', input: { edits }, preview: true },
    { name: 'history.redo', input: {}, preview: true },
    ...steps.toReversed().flatMap(({ name, input, dice }, index) => {
      const typed = Object.entries(Object.groupBy(dice, ({ key }) => key)).map(([key, rolls]) => [
        key,
        rolls.flatMap(({ faces }) => faces),
      ])
      const again = { name, input, dice: Object.fromEntries(typed), preview: true }
      return [...(index % STEPS_BETWEEN_QUERIES === 0 ? questions : []), undo, again]
    }),
  ]
}

export function shapesByName(requests, answers) {
  const answered = requests.flatMap(({ name }, index) =>
    answers[index].ok ? { name, answer: answers[index] } : [],
  )
  return Object.fromEntries(
    [...Map.groupBy(answered, ({ name }) => name)].map(([name, all]) => [
      name,
      shapeOf(all.map(({ answer }) => answer)),
    ]),
  )
}

function recordCampaign(kept, listing) {
  const all = everyRequest(kept, listing)
  const answers = answersTo(keptFile(kept), all)
  const taken = new Map()
  const requests = all.filter(({ name, preview }, index) => {
    if (!preview || !answers[index].ok) return !preview
    const shapes = taken.get(name) ?? new Set()
    const shape = JSON.stringify(shapeOf([answers[index]]))
    return shapes.size < SAMPLES && !shapes.has(shape) && taken.set(name, shapes.add(shape))
  })
  return {
    requests,
    shapes: shapesByName(requests, answersTo(keptFile(kept), requests)),
    exported: shapeOf([printed('export', keptFile(kept), '--format', 'json')]),
  }
}

/** What the present build promises to scripts. */
export function recordRelease(release, systems) {
  const listing = printed('api')
  const campaigns = systems.map((system) => [
    system,
    recordCampaign(`${release}-${system}.stavka`, listing),
  ])
  return { listing, campaigns: Object.fromEntries(campaigns) }
}
