import { createPinia, setActivePinia } from 'pinia'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { effectScope, nextTick, ref } from 'vue'
import { setVocabulary } from '@renderer/i18n'
import { draftOf, editOf } from '@renderer/play/effect/draft'
import { useFormDraft } from '@renderer/ui/form-draft'
import { useStoredText } from '@renderer/ui/stored-text'
import { useTypedField } from '@renderer/ui/typed-field'
import { USUAL_MOON } from '@rules/calendar/moons'
import { BLANK_MOVE } from '@rules/gekokujo/fighter'
import { vocabularyOf } from '@wording/app'
import { newCampaign } from '../../../tests/support/campaigns'
import { act } from './act'
import { useDicePrompt } from './dice-prompt'
import { allowRepeats, beginGesture, guardGestures } from './gesture'
import { merge, standIn } from './merge'
import { useNotices } from './notices'
import { outsideWrites } from './outside'
import { refresh, useQuery } from './queries'
import { findSource } from './source'
import { useUnsaved } from './unsaved'

setVocabulary(() => vocabularyOf(null))

let campaign, asked, gate

/** The bridge leads to a real campaign, and its answers can be held back. */
beforeEach(() => {
  ;[campaign, asked, gate] = [newCampaign(), [], undefined]
  async function call(request) {
    asked.push(request.name)
    const result = campaign.call(request)
    await gate
    return result
  }
  vi.stubGlobal('window', { stavka: { call } })
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  setActivePinia(createPinia())
  beginGesture()
})
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

function owned(work) {
  const scope = effectScope()
  onTestFinished(() => scope.stop())
  return Object.assign(scope.run(work), { stop: () => scope.stop() })
}

function holdAnswers() {
  const { promise, resolve } = Promise.withResolvers()
  gate = promise
  return resolve
}

const lines = () => campaign.run('chronicle.list', {}).total
const write = (text = 'A line') => act('chronicle.write', { text })

describe('act', () => {
  test('returns once the queries are fresh', async () => {
    const { data } = owned(() => useQuery('chronicle.list', {}))
    const { value } = await write()
    expect(data.value.lines[0].id).toBe(value.id)
  })

  test('shows a refusal until something is done', async () => {
    expect(await write('')).toBeUndefined()
    expect(useNotices().shown).toMatchObject([{ text: 'The text cannot be empty.' }])
    await write()
    expect(useNotices().shown).toEqual([])
  })

  test('asks for typed dice, and does nothing if that is called off', async () => {
    const prompt = useDicePrompt()
    async function roll(answer) {
      const done = act('dice.roll', { expression: '1d20' }, { askForDice: true })
      await vi.waitFor(() => prompt.question.answer(answer))
      return done
    }
    expect(await roll('cancel')).toBeUndefined()
    expect((await roll([17])).value.total).toBe(17)
    expect(lines()).toBe(1)
  })
})

describe('a gesture', () => {
  function pageThat(handles) {
    const page = new EventTarget()
    guardGestures(page)
    const work = []
    for (const type of ['click', 'keydown']) page.addEventListener(type, () => work.push(handles()))
    const fire = (type, fields) => page.dispatchEvent(Object.assign(new Event(type), fields))
    return {
      done: () => Promise.all(work),
      click: (detail) => ['mousedown', 'click'].map((type) => fire(type, { detail })),
      press: (repeat) => fire('keydown', { key: 'Enter', repeat }),
    }
  }

  test('acts once, though the first call is over and the second would differ', async () => {
    const page = pageThat(() => write(`Line ${lines()}`))
    for (const step of [1, 2, 3].map((n) => () => page.click(n))) await (step(), page.done())
    expect(lines()).toBe(1)
    for (const repeat of [false, true, true]) await (page.press(repeat), page.done())
    expect(lines()).toBe(2)
  })

  test('acts once when its handler is slow to act', async () => {
    const page = pageThat(() => Promise.resolve().then(() => write()))
    for (const detail of [1, 2]) page.click(detail)
    await page.done()
    expect(lines()).toBe(1)
  })

  test('leaves alone two separate clicks, and what is meant to repeat', async () => {
    const [plain, stepper] = [pageThat(write), pageThat(() => (allowRepeats(), write()))]
    for (const detail of [1, 1]) plain.click(detail)
    for (const detail of [1, 2, 3]) stepper.click(detail)
    await Promise.all([plain.done(), stepper.done()])
    expect(lines()).toBe(5)
  })
})

describe('useQuery', () => {
  test('is asked again only for a table that it read, and only while its owner lives', async () => {
    const query = owned(() => useQuery('note.list', {}))
    await query.loaded
    await refresh(['chronicle'])
    expect(asked).toHaveLength(1)
    await refresh(['notes'])
    await refresh(null)
    query.stop()
    await refresh(null)
    expect(asked).toHaveLength(3)
  })

  test('follows its input, and drops a late answer to an old one', async () => {
    campaign.run('prose.save', { ownerId: 'b', audience: 'public', text: 'of b' })
    const [input, answerFirst] = [ref({ ownerId: 'a' }), holdAnswers()]
    const { data, loaded, caughtUp } = owned(() => useQuery('prose.get', input))
    ;[gate, input.value] = [undefined, { ownerId: 'b' }]
    await caughtUp()
    answerFirst()
    await loaded
    expect(data.value.public).toBe('of b')
  })

  test('gives a refusal as its error, and is not asked without an input', async () => {
    const input = ref()
    const { error, caughtUp } = owned(() => useQuery('note.body', input))
    expect(asked).toEqual([])
    input.value = { id: 'none' }
    await caughtUp()
    expect(error.value.code).toBe('notFound')
  })
})

describe('edits that are made before the last is shown', () => {
  const move = (name, rest) => ({ ...BLANK_MOVE, name, dice: '1d6', ...rest })

  async function bestiary(...names) {
    const { id } = campaign.run('foe.create', {
      name: 'Vrock',
      block: { moves: names.map((name) => move(name)) },
    })
    const query = owned(() => useQuery('foe.list', {}))
    await query.loaded
    const shown = () => query.data.value.find((foe) => foe.id === id)
    const edit = (build) =>
      act('foe.edit', { id, changes: { block: { moves: build(shown().block.moves) } } })
    return {
      id,
      query,
      shown,
      edit,
      set: (index, changes) => edit((all) => all.with(index, { ...all[index], ...changes })),
      stored: () => campaign.run('foe.list', {}).find((foe) => foe.id === id).block.moves,
    }
  }

  test('are all kept, though rows come and go and the screen is left', async () => {
    const { query, edit, set, stored } = await bestiary('Beak', 'Claws', 'Spores')
    const edits = [
      set(2, { dice: '2d8' }),
      edit((all) => all.toSpliced(0, 1)),
      set(2, { kind: 'mixed' }),
      edit((all) => [...all, move('Screech')]),
      edit((all) => [...all, move('Dance')]),
      set(1, { uses: 2 }),
    ]
    query.stop()
    await Promise.all(edits)
    expect(stored()).toMatchObject([
      move('Claws', { uses: 2 }),
      move('Spores', { dice: '2d8', kind: 'mixed' }),
      move('Screech'),
      move('Dance'),
    ])
  })

  test('can take back the last one alone, and are not overtaken by an undo', async () => {
    const { set, stored } = await bestiary('Beak')
    await Promise.all([set(0, { dice: '2d8' }), set(0, { uses: 2 }), set(0, { uses: null })])
    expect(stored()).toMatchObject([{ dice: '2d8', uses: null }])
    await Promise.all([set(0, { uses: 3 }), set(0, { dice: '3d8' }), act('history.undo', {})])
    expect(stored()).toMatchObject([{ dice: '2d8', uses: 3 }])
  })

  test('in one field replace each other', async () => {
    const { id, shown } = await bestiary()
    let text
    const field = owned(() =>
      useTypedField({
        label: () => 'Tags',
        stored: () => shown().tags.join(),
        keepsRefused: true,
        tell: () => act('foe.edit', { id, changes: { tags: text.split(',') } }),
        show: () => {},
      }),
    )
    for (text of ['dem', 'demon,flier']) {
      field.type(text)
      field.commit()
    }
    await useUnsaved().settled()
    expect(shown().tags).toEqual(['demon', 'flier'])
  })

  test('do not count twice where a field sends a difference', async () => {
    const query = owned(() => useQuery('group.list', {}))
    await query.loaded
    const party = () => query.data.value[0]
    let typed
    const field = owned(() =>
      useTypedField({
        label: () => 'Rations',
        stored: () => party().rations,
        keepsRefused: false,
        tell: () =>
          act('group.supply', { id: party().id, store: 'rations', by: typed - party().rations }),
        show: () => {},
      }),
    )
    for (typed of [30, 35]) {
      field.type(String(typed))
      field.commit()
    }
    await useUnsaved().settled()
    expect(party().rations).toBe(35)
  })

  test('find the part that they name, by its id or its reference', () => {
    const arts = [1, 2].map((n) => ({ ref: { n }, works: { name: 'Art' } }))
    const value = { id: 'hero', name: 'Sayo', parts: [{ id: 'part', name: 'Katana' }], arts }
    const pathOf = (...ids) =>
      findSource([{ name: 'character.get', input: {}, value }], {
        name: 'character.edit',
        ids: ids.map((id) => JSON.stringify(id)),
        changes: { name: 'Sayo' },
      })?.path
    expect([pathOf('hero'), pathOf('other')]).toEqual([[], undefined])
    expect(pathOf('hero', 'part')).toEqual(['parts', { id: '"part"' }])
    expect(pathOf('hero', { n: 2 })).toEqual(['arts', { id: '{"n":2}' }, 'works'])
  })

  test.each([
    [{ uses: 2 }, '2d8', 0],
    [{ dice: '1d4' }, '1d4', 1],
  ])('of a field that is gone meet a script’s %o', async (theirs, dice, waiting) => {
    const { id, set, stored } = await bestiary('Beak')
    const field = owned(() =>
      useTypedField({
        label: () => 'Dice',
        stored: () => '1d6',
        keepsRefused: true,
        tell: () => set(0, { dice: '2d8' }),
        show: () => {},
      }),
    )
    field.type('2d8')
    campaign.run('foe.edit', { id, changes: { block: { moves: [move('Beak', theirs)] } } })
    outsideWrites.hear(outsideWrites.shown + 1)
    field.stop()
    await useUnsaved().settled()
    expect(stored()).toMatchObject([{ ...theirs, dice }])
    expect(useUnsaved().stuck).toHaveLength(waiting)
  })

  test('wait out a script that writes before every try, and overwrite nothing', async () => {
    const { id, set, stored } = await bestiary('Beak')
    let [count, isRunning] = [0, true]
    const { call } = window.stavka
    window.stavka.call = (request) => {
      if (!isRunning || request.name !== 'foe.edit' || request.preview) return call(request)
      const moves = [move('Beak', { uses: ++count })]
      campaign.run('foe.edit', { id, changes: { block: { moves } } })
      if (request.seen === undefined) return call(request)
      return { ok: false, error: { code: 'fileChanged', params: { count: request.seen + 1 } } }
    }
    const field = owned(() =>
      useTypedField({
        label: () => 'Dice',
        stored: () => stored()[0].dice,
        keepsRefused: true,
        tell: () => set(0, { dice: '2d8' }),
        show: () => {},
      }),
    )
    field.type('2d8')
    field.commit()
    await useUnsaved().settled()
    expect(stored()).toMatchObject([{ dice: '1d6', uses: count }])
    expect(field.isUnsaved.value).toBe(true)

    expect(await set(0, { kind: 'mixed' })).toBeUndefined()
    expect(useNotices().shown).toHaveLength(1)

    isRunning = false
    await vi.advanceTimersByTimeAsync(1000)
    await useUnsaved().settled()
    expect(stored()).toMatchObject([{ dice: '2d8', uses: count }])
    expect(useUnsaved().typed.size).toBe(0)
  })

  test('of the usual seasons and moon are all kept', async () => {
    await owned(() => useQuery('campaign.get', {})).loaded
    const set = (changes) => act('campaign.setCalendar', { changes })
    const spring = standIn({ month: 3, day: 1 })
    await Promise.all([
      set({ seasons: { spring: { ...spring, month: 4 } } }),
      set({ seasons: { spring: { ...spring, day: 5 } } }),
      set({ seasons: { winter: { month: 11, day: 1 } } }),
      set({ moons: [{ ...USUAL_MOON, name: 'Somal' }] }),
      set({ moons: [{ ...USUAL_MOON, period: 20 }] }),
    ])
    expect(campaign.run('campaign.get', {}).calendar).toMatchObject({
      seasons: { spring: { month: 4, day: 5 }, winter: { month: 11, day: 1 } },
      moons: [{ name: 'Somal', period: 20 }],
    })
  })

  test.each([
    ['the later of two values', { a: 1 }, { a: 2 }, { a: 3 }, { a: 2 }],
    ['no field that a patch leaves out', { a: 1, b: 1 }, { a: 2 }, { a: 1, b: 2 }, { a: 2 }],
    [
      'a field gained, and none lost',
      { a: 1, b: 1 },
      { a: 2, b: 1 },
      { a: 1, c: 1 },
      { a: 2, c: 1 },
    ],
    ['a thing of one kind', { k: 1, n: 1 }, { k: 1, n: 2 }, { k: 2 }, { k: 1, n: 2 }],
    ['a first list', null, { a: ['y'], b: '' }, { a: ['x'], b: 'z' }, { a: ['x', 'y'], b: 'z' }],
    [
      'a usual object',
      undefined,
      { ...standIn({ a: 1, b: 1 }), a: 2 },
      { a: 1, b: 2 },
      { a: 2, b: 2 },
    ],
    ['a set', ['a', 'b'], ['b', 'c'], ['a', 'b', 'c', 'd'], ['b', 'c', 'd']],
    ['two blank rows', [], [{}], [{}], [{}, {}]],
    ['two renamings', ['a', 'b'], ['a', 'y'], ['x', 'b'], ['x', 'y']],
    ['no row that was removed', [{ a: 1 }], [{ a: 2 }], [], []],
  ])('merge into %s', (_, base, mine, now, merged) => {
    expect(merge(base, mine, now)).toEqual(merged)
  })
})

describe('a form that edits an effect', () => {
  async function opened() {
    const lasts = { kind: 'time', minutes: 120 }
    const { ids } = campaign.run('effect.lay', { ids: ['party'], effect: { name: 'Bless' }, lasts })
    const [id] = ids
    const { data, loaded } = owned(() => useQuery('effect.list', {}))
    await loaded
    const now = () => campaign.run('campaign.get', {}).now
    const { draft, changes } = owned(() => useFormDraft(() => draftOf(data.value[0], now())))
    return {
      draft,
      changes,
      stored: () => campaign.run('effect.list', {})[0],
      apply: () => act('effect.edit', { id, changes: editOf(draft, changes()) }),
      script(effect, rest) {
        campaign.run('effect.edit', { id, changes: { effect, ...rest } })
        outsideWrites.hear(outsideWrites.shown + 1)
      },
    }
  }

  test('follows the fields that the GM leaves alone, and sends only the others', async () => {
    const { draft, changes, stored, apply, script } = await opened()
    const { ends } = stored()
    Object.assign(draft, { description: 'Mine', eachRound: '1' })
    draft.eachRound = ''
    campaign.run('clock.advance', { minutes: 30 })
    script({ name: 'Blessing', eachRound: '2' }, { source: 'A priest' })
    await outsideWrites.showing
    expect(draft).toMatchObject({ name: 'Blessing', lasts: { minutes: 90 } })
    expect(changes()).toEqual({ description: 'Mine' })
    await apply()
    expect(stored()).toMatchObject({
      description: 'Mine',
      eachRound: '2',
      source: 'A priest',
      ends,
    })
  })

  test('keeps the rows of both, and the GM’s duration whole', async () => {
    const { draft, changes, script } = await opened()
    const [mine, theirs] = ['strength', 'wisdom'].map((target) => ({ target, value: 1 }))
    Object.assign(draft, { modifiers: [mine], lasts: { kind: 'never' } })
    script({ name: 'Bless', modifiers: [theirs] }, { lasts: { kind: 'rounds', rounds: 2 } })
    await outsideWrites.showing
    expect(changes()).toEqual({ modifiers: [theirs, mine], lasts: { kind: 'never' } })
  })

  test('keeps a change that has not reached the screen', async () => {
    const { draft, stored, apply, script } = await opened()
    draft.description = 'Mine'
    script({ name: 'Blessing' })
    await apply()
    expect(stored()).toMatchObject({ name: 'Blessing', description: 'Mine' })
  })
})

describe('typed text', () => {
  const address = { ownerId: 'party', audience: 'secret' }
  const stored = () => campaign.run('prose.get', { ownerId: 'party' }).secret
  const pragma = (text) => campaign.store.db.pragma(text)
  const LONG = 'word '.repeat(10_000)

  async function editor() {
    const query = owned(() => useQuery('prose.get', { ownerId: 'party' }))
    await query.loaded
    return owned(() =>
      useStoredText({
        key: 'text',
        label: () => 'Notes',
        stored: () => query.data.value?.secret,
        blank: '',
        orderFor: (text) => ({ name: 'prose.save', input: { ...address, text } }),
        textOf: String,
      }),
    )
  }

  test('waits out a full disk, and passes to the next editor meanwhile', async () => {
    const first = await editor()
    pragma('max_page_count = 1')
    first.type(LONG)
    first.stop()
    await vi.advanceTimersByTimeAsync(20_000)
    expect(useUnsaved().stuck).toMatchObject([['text', { failure: { code: 'diskFull' } }]])
    const second = await editor()
    expect([second.value.value, second.isUnsaved.value]).toEqual([LONG, true])

    pragma('max_page_count = 1000000')
    await vi.advanceTimersByTimeAsync(20_000)
    expect([stored(), useUnsaved().typed.size]).toEqual([LONG, 0])
  })

  test('that is typed during a save builds on it, and is stored before the next action', async () => {
    const [text, answer] = [await editor(), holdAnswers()]
    for (const typed of ['a', 'ab', 'abc']) {
      text.type(typed)
      text.commit()
    }
    const reading = act('prose.get', { ownerId: 'party' })
    answer()
    expect((await reading).value.secret).toBe('abc')
    expect([text.value.value, useUnsaved().conflicts.size]).toEqual(['abc', 0])
  })

  test('of a field that is gone is not stored over what was typed later', async () => {
    const fieldWith = (text) => {
      const field = owned(() =>
        useTypedField({
          label: () => 'Notes',
          stored,
          keepsRefused: true,
          tell: () => act('prose.save', { ...address, text }),
          show: () => {},
        }),
      )
      field.type(text)
      field.stop()
      return useUnsaved().settled()
    }
    pragma('max_page_count = 1')
    await fieldWith(LONG)
    pragma('max_page_count = 1000000')
    await fieldWith('later')
    await nextTick()
    await vi.advanceTimersByTimeAsync(20_000)
    expect(stored()).toBe('later')
    expect(useUnsaved().stuck).toMatchObject([
      [expect.anything(), { text: LONG, isDoubtful: true }],
    ])
  })
})
