import { SECTIONS } from '@api/story/post'
import { paragraph } from '@formats/document/tree'
import { makeText } from '@formats/document/writers'
import { seededDice } from '@main/engine/seeded-dice'
import { formattersOf } from '@main/engine/current-campaign'
import { openEntry } from '@main/story/player/entries'
import { forgetHistory } from '@main/store/history'
import { chronicle, copies } from '@main/store/schema'
import { describeEntry } from '@wording/base/entries'
import { expect, test } from 'vitest'
import { newCampaign, seededWorld } from '../../support/campaigns'
import { deskOf, factNode } from '../../support/desk'
import { COMMON, movesIn } from '../../support/random-play'
import { retconAtRandom } from '../../support/random-play/retcon'

const TURNS = 220
const STYLE = { dialect: 'text', language: 'en' }
const NEVER_SAID = ['ordered', 'campMade']
const seen = new Set()

const readerOf = ({ kind, to }) => (kind === 'note' ? to : undefined)
/** The desk never speaks of one. */
const isQuietRest = ({ kind, fed }) => kind === 'squadRested' && fed
const countOf = (lines, words) => lines.filter((line) => line.words === words).length

const someOf = (list, die) => list.filter(() => die(4) > 1)

function typeAsScript(run, die, word) {
  const ownerId = `post/${die(2) === 1 ? 'route' : 'end'}`
  const text = run('prose.get', { ownerId }).public + [' ', '\n', '\n\n'][die(3) - 1] + word
  run('prose.save', { ownerId, audience: 'public', text })
}

/** The two ways to a post. `copy` tells all that is untold, or only some of it. */
const WAYS = {
  script: (run, _, die) => ({
    copy(isWhole) {
      const sections = isWhole ? SECTIONS : someOf(SECTIONS, die)
      const { entryIds, untoldIds, ...written } = run('post.copy', { ...STYLE, sections })
      return { ...written, ids: entryIds.filter((id) => !untoldIds.includes(id)) }
    },
    mark: () => run('post.mark', STYLE),
    type: (word) => typeAsScript(run, die, word),
    passOver() {
      const { waiting } = run('post.leftOut', { sections: someOf(SECTIONS, die) })
      const entryIds = waiting.flatMap(({ lines }) => lines.map(({ id }) => id))
      run('post.passOver', { entryIds })
      return entryIds
    },
  }),

  desk(run, rows, die) {
    const desk = deskOf(run)
    return {
      copy(isWhole) {
        const placed = run('draft.list')[0].factIds
        const waiting = desk.news().filter(({ id }) => !placed.includes(id))
        const added = isWhole ? waiting : someOf(waiting, die)
        desk.append(paragraph('Well.'), ...added.map((each) => factNode(each)))
        const { parts, privately } = desk.copy({ venue: 'text' })
        const ids = rows.get(copies, 'draft/main').told.map(({ id }) => id)
        return { text: parts.join(), privately, ids }
      },
      mark: desk.mark,
      type(word) {
        const [body, how] = [desk.body(), die(3)]
        const last = body.at(-1)
        if (how === 1) typeAsScript(run, die, word)
        else if (how === 2 || last.type !== 'paragraph') desk.append(paragraph(word))
        else desk.write(...body.slice(0, -1), paragraph(`${makeText(last)} ${word}`))
      },
      passOver: () =>
        someOf(desk.news().slice(0, 2), die).flatMap(({ id }) =>
          run('post.withhold', { id }).ids.map((markId) => markId.replace(/(~again)+$/, '')),
        ),
    }
  },
}

/** The players, who know only what was copied and then marked, and a GM who does things in any order. */
function table(campaign, die, way) {
  const run = (name, input = {}) => campaign.run(name, input)
  const means = WAYS[way](run, campaign.store.rows, die)
  const pick = (list) => list[die(list.length || 1) - 1]
  const { translator, dates } = formattersOf(campaign.store, 'en')
  const heroIds = campaign.store.db
    .prepare('SELECT id FROM heroes WHERE status = ?')
    .pluck()
    .all('active')
  const state = {
    believed: [],
    passed: new Set(),
    typed: [],
    posted: [],
    post: null,
    correction: null,
  }
  let count = 0

  const truth = () =>
    campaign.store.rows.list(chronicle).flatMap(({ id, at, secret, entry }) => {
      const open =
        !NEVER_SAID.includes(entry.kind) && openEntry(campaign.store.game, { secret: false, entry })
      const words = open && `${dates.moment(at)} — ${describeEntry(translator, open)}`
      return open ? { id, secret, entry, words } : []
    })
  const ownLine = () =>
    pick(
      truth()
        .filter(({ entry }) => entry.kind === 'note')
        .slice(-5),
    )
  const attempt = (name, input = {}) => campaign.call({ name, input }).ok
  function pass(lines) {
    for (const { id, words } of lines) state.passed.add(id).add(words)
  }
  pass(truth())
  run('post.catchUp')

  function copy(isWhole = true) {
    const { text, privately, ids } = means.copy(isWhole)
    const all = truth()
    const lines = all.filter(({ id }) => ids.includes(id))
    for (const { words, entry, secret } of lines) {
      expect(secret).toBe(false)
      expect(
        countOf([...state.believed, ...lines], words),
        `told twice: ${words}`,
      ).toBeLessThanOrEqual(countOf(all, words))
      if (readerOf(entry)) expect(privately).toContainEqual({ to: entry.to, text: entry.text })
      else if (entry.kind === 'note') expect(text).toContain(entry.text)
    }
    const words = text.match(/Word\d+x/g) ?? []
    expect(words.toSorted(), 'own words').toEqual(state.typed.toSorted())
    state.post = { lines, words }
  }

  function mark() {
    if (!state.post) copy()
    const { id } = means.mark()
    const { lines, words } = state.post
    if (lines.some((line) => countOf(truth(), line.words) === 0)) seen.add('changed after copying')
    state.believed.push(...lines.map((line) => ({ ...line, postId: id })))
    state.typed = state.typed.filter((word) => !words.includes(word))
    if (state.typed.length > 0) seen.add('typed after copying')
    state.posted.push({ id, words })
    state.post = null
  }

  function copyCorrection() {
    const { text, privately } = run('post.copyCorrection', STYLE)
    const all = truth()
    const items = [{ text }, ...privately].flatMap(({ to, text: part }) =>
      [...part.matchAll(/^• (?:Did not happen|Was): (.*)(?:\n {2}Now: (.*))?/gm)].map(
        ([, was, now]) => ({ to, was, now }),
      ),
    )
    for (const { to, was, now } of items) {
      const untrue = countOf(state.believed, was) - countOf(all, was)
      expect(
        items.filter((item) => item.was === was).length,
        `still true: ${was}`,
      ).toBeLessThanOrEqual(untrue)
      expect(to).toBe(readerOf(state.believed.find(({ words }) => words === was).entry))
      if (now) expect(all).toContainEqual(expect.objectContaining({ words: now, secret: false }))
      seen.add(`${to ? 'private' : 'open'} ${now ? 'change' : 'denial'}`)
    }
    state.correction = items.map((item) => ({
      ...item,
      now: all.find(({ words }) => words === item.now),
    }))
  }

  function acknowledge() {
    if (!state.correction) copyCorrection()
    run('post.acknowledge')
    for (const { was, now } of state.correction) {
      const index = state.believed.findLastIndex(({ words }) => words === was)
      if (index >= 0)
        state.believed.splice(
          index,
          1,
          ...(now ? [{ ...now, postId: state.believed[index].postId }] : []),
        )
    }
    state.correction = null
  }

  const write = () =>
    run('chronicle.write', {
      text: `Line ${++count}.`,
      ...(die(3) === 1 && { forHeroId: pick(heroIds) }),
    })
  const edit = (changes) => attempt('chronicle.edit', { id: ownLine()?.id ?? 'none', changes })
  function play() {
    const moves = movesIn(campaign, die)
    const name = pick(COMMON.filter((each) => each in moves))
    attempt(name, moves[name]())
  }
  const deeds = [
    ...[write, write, play, play, play, mark, copyCorrection, acknowledge],
    () => copy(false),
    () => copy(false),
    () => edit({ text: `Line ${++count}.` }),
    () => edit(pick([{ secret: true }, { secret: false }, { at: die(999) }])),
    () => attempt('chronicle.remove', { id: ownLine()?.id ?? 'none' }),
    () => attempt('history.undo'),
    () => attempt('history.undo'),
    () => attempt('history.redo'),
    () => die(2) === 1 && retconAtRandom(campaign, die) && seen.add('retcon'),
    function type() {
      state.typed.push(`Word${++count}x`)
      means.type(state.typed.at(-1))
    },
    function retract() {
      const post = die(3) === 1 && state.posted.pop()
      if (!post) return
      run('post.retract', { id: post.id })
      state.believed = state.believed.filter(({ postId }) => postId !== post.id)
      state.typed.push(...post.words)
    },
    function passOver() {
      const entryIds = means.passOver()
      pass(truth().filter(({ id }) => entryIds.includes(id)))
    },
  ]

  /** Once all is posted, the players believe what is so, and all that is open and was not passed over. */
  function settle() {
    for (const deed of [mark, acknowledge, acknowledge, mark]) deed()
    const all = truth()
    for (const { words } of state.believed)
      expect(countOf(state.believed, words), `untrue: ${words}`).toBeLessThanOrEqual(
        countOf(all, words),
      )
    const due = all
      .filter(
        ({ id, words, secret }) => !secret && !state.passed.has(id) && !state.passed.has(words),
      )
      .filter(({ entry }) => way === 'script' || !isQuietRest(entry))
    for (const { words } of due)
      expect(countOf(state.believed, words), `unsaid: ${words}`).toBeGreaterThanOrEqual(
        countOf(due, words),
      )
    expect(run('post.draft', STYLE).entryIds).toEqual([])
    expect(run('post.list').filter(({ wrong }) => wrong > 0)).toEqual([])
  }
  return { act: () => pick(deeds)(), settle }
}

const SEEDS = Array.from({ length: Number(process.env.STAVKA_SEEDS ?? 4) }, (_, index) => index + 1)

test.each(SEEDS.flatMap((seed) => Object.keys(WAYS).map((way) => [way, seed])))(
  'by %s, seed %i: the players are told all, once, and truly',
  (way, seed) => {
    const system = seed % 2 ? 'gekokujo' : 'kaminohikari'
    const campaign = newCampaign({ demo: 'en', system, environment: seededWorld(seed) })
    forgetHistory(campaign.store.db)
    const { act, settle } = table(campaign, seededDice(`posts ${seed}`), way)
    for (let turn = 1; turn <= TURNS; turn++) {
      act()
      if (turn % 55 === 0) settle()
    }
  },
)

test('the seeds between them meet every kind of correction', () => {
  expect([...seen].toSorted()).toEqual([
    'changed after copying',
    'open change',
    'open denial',
    'private change',
    'private denial',
    'retcon',
    'typed after copying',
  ])
})
