import { seededDice } from '@main/engine/seeded-dice'
import { forgetHistory } from '@main/store/history'
import * as schema from '@main/store/schema'
import { expect, test } from 'vitest'
import { inboxAt } from '../../support/inbox'
import { retconAtRandom } from '../../support/random-play/retcon'
import { forumPost } from '../../support/threads'

const TURNS = 130
const SEEDS = Array.from(
  { length: 8 * Number(process.env.STAVKA_SEEDS ?? 1) },
  (_, index) => index + 1,
)

/** Every roll of the thread shows dice of its own, so the chronicle says which were used. */
const GAMES = {
  gekokujo: {
    names: ['Irma', 'Veil'],
    most: 19,
    line: (n, bonus) => `1D20 + ${bonus}: ${n + 2} + ${bonus} = ${n + 2 + bonus}`,
    usedIn: ({ kind, result }) => (kind === 'check' ? result.face - 2 : []),
  },
  kaminohikari: {
    names: ['Sayo', 'Gen'],
    most: 19,
    line: (n) => `2D10: (${2 + (n % 8)} + ${2 + (n >> 3)}) = ${4 + (n % 8) + (n >> 3)}`,
    usedIn: ({ kind, thrown }) =>
      kind === 'trial' ? thrown.dice[0][0] - 2 + 8 * (thrown.dice[1][0] - 2) : [],
  },
}

async function play(system, seed) {
  const { names, most, line, usedIn } = GAMES[system]
  const { campaign, run, paste, waiting } = await inboxAt(system)
  forgetHistory(campaign.store.db)
  const die = seededDice(`inbox ${seed}`)
  const pick = (list) => list[die(list.length || 1) - 1]
  const call = (name, input = {}, options = {}) => campaign.call({ name, input, ...options })
  const [thread, pages, deeds] = [[], [], []]
  const seen = { used: 0, refused: 0 }
  const erasedIds = new Set()
  let rolled = 0
  const newRolls = () => Array.from({ length: Math.min(die(2), most - rolled) }, () => rolled++)
  const anyPost = () => pick([...waiting(), ...run('inbox.earlier', {})])

  function write() {
    const [number, by] = [thread.length + 1, [pick(names), 'nick']]
    const time = `03.11.2026 10:${10 + (number >> 1)}`
    thread.push({ by, time, number, text: `Move ${number}.\nOnward.`, own: newRolls(), bonus: 1 })
  }
  function edit() {
    const post = pick(thread)
    if (!post) return
    const own = pick([[...post.own, ...newRolls()], post.own.toReversed(), post.own])
    const edited = `03.11.2026 в 12:${10 + die(49)}`
    Object.assign(post, {
      own,
      edited,
      bonus: die(3),
      text: `Move ${post.number}, ${die(99)}.\nOnward.`,
    })
  }
  function copyPage() {
    const from = die(thread.length || 1) - 1
    const posts = thread.slice(from, from + die(4))
    pages.push(
      posts
        .map((post) => forumPost({ ...post, rolls: post.own.map((n) => line(n, post.bonus)) }))
        .join('\n'),
    )
    call('inbox.paste', { text: pages.at(-1) })
  }
  function accept() {
    const { id } = pick(waiting()) ?? {}
    const proposal = id && pick(run('inbox.proposals', { id }).filter(({ rollId }) => rollId))
    if (!proposal) return
    const chosen = { [proposal.id]: { key: proposal.options.at(-1).key } }
    const { deed } = run('inbox.proposals', { id, chosen }).find(
      (each) => each.id === proposal.id,
    ).plan
    deeds.push(deed)
    run('inbox.carryOut', deed)
  }
  /** A stale window or a script sends a deed again, now or into the past. */
  function repeat() {
    const [input, step] = [pick(deeds), pick(run('history.steps', { limit: 12 }))?.id]
    if (!input) return
    if (call('inbox.carryOut', input).error?.code === 'rollUsed') seen.refused++
    const edits = [{ action: 'insertBefore', step, name: 'inbox.carryOut', input }]
    const { value } = call('history.retcon', { edits }, { preview: true })
    if (value)
      run('history.retcon', {
        edits,
        ticket: value.ticket,
        accept: value.conflicts.map(({ id }) => id),
      })
  }
  function mend() {
    const { id, lines, rolls } = anyPost() ?? {}
    if (!id) return
    const [name, input] = pick([
      ['inbox.split', { line: die(lines.length) }],
      ['inbox.join', {}],
      ['inbox.erase', {}],
      ['inbox.edit', { changes: { state: pick(['waiting', 'answered', 'dropped']) } }],
    ])
    const { value, error } = call(name, { id, ...input })
    expect(error?.code).not.toBe('notFound')
    if (name === 'inbox.erase') for (const roll of rolls) erasedIds.add(roll.id)
    const heroId = pick(run('hero.roster', {})).id
    if (value) run('inbox.edit', { id: value.id, changes: { heroId } })
  }
  const moves = [
    ...[write, edit, copyPage, copyPage, accept, accept, accept, repeat, mend],
    () => pages.length > 0 && call('inbox.paste', { text: pick(pages) }),
    () => call(pick(['history.undo', 'history.undo', 'history.redo'])),
    () => retconAtRandom(campaign, die),
  ]

  for (let turn = 0; turn < TURNS; turn++) {
    pick(moves)()
    const used = run('chronicle.list', { limit: 500 }).lines.flatMap(({ entry }) => usedIn(entry))
    expect(used, `turn ${turn}`).toEqual([...new Set(used)])
    seen.used = Math.max(seen.used, used.length)
  }
  // Nor is a roll lost: with the whole thread pasted, each is there once, and used if it was.
  for (const post of thread)
    paste(forumPost({ ...post, rolls: post.own.map((n) => line(n, post.bonus)) }))
  const rolls = [...waiting(), ...run('inbox.earlier', { limit: 500 })].flatMap(
    (post) => post.rolls,
  )
  const used = run('chronicle.list', { limit: 500 }).lines.flatMap(({ entry }) => usedIn(entry))
  // What the GM cut off a post and erased does not come back with that post.
  const gone = [...erasedIds].filter(
    (id) => campaign.store.rows.find(schema.deeds, id) && !rolls.some((roll) => roll.id === id),
  )
  expect(rolls.filter(({ isUsed }) => isUsed)).toHaveLength(used.length - gone.length)
  expect(rolls.length).toBeLessThanOrEqual(rolled)
  return seen
}

test.each(SEEDS.flatMap((seed) => Object.keys(GAMES).map((system) => [system, seed])))(
  'in %s, seed %i, no roll is used twice through pastes, edits, mending, undo and retcons',
  async (system, seed) => {
    const { used, refused } = await play(system, seed)
    expect(Math.min(used, refused)).toBeGreaterThan(0)
  },
)
