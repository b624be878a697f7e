import { refuse } from '@api/base/errors'
import type { sheetApi } from '@api/gekokujo/sheet'
import { record } from '@main/base/chronicle/record'
import { editRow, overwrite } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { groups, heroes } from '@main/store/schema'
import { fatigueAt, staminaOf } from '@rules/gekokujo/fatigue'
import type { Override } from '@rules/gekokujo/hero'
import { sheetOf } from '@rules/gekokujo/sheet'
import { modeOf } from '@rules/travel/pace'
import { createHero } from './creation'
import { assemble, drawOn, loadHero, saveState } from './heroes'
import { changeHeroHp } from './hit-points'
import { viewHero } from './view'

function subjectHero(context: Context, id: string) {
  const hero = loadHero(context, id)
  context.about(hero.name)
  return hero
}

function withOverride(all: Record<string, Override>, key: string, override: Override | null) {
  const { [key]: replaced, ...others } = all
  return override ? { ...others, [key]: override } : others
}

export function changeHpAloud(context: Context, id: string, by: number, reason = ''): void {
  const hero = context.rows.get(heroes, id)
  const change = changeHeroHp(context, id, by)
  if (context.rows.get(heroes, id).state.damage === hero.state.damage) return
  record(context, { kind: 'hp', hero: hero.name, change, reason }, { heroId: id })
}

export const sheetHandlers: Handlers<typeof sheetApi> = {
  'hero.list': (view, filter) =>
    view.rows
      .list(heroes, filter)
      .filter(({ status }) => status !== 'foe')
      .map((row) => viewHero(view, assemble(view, row))),
  'hero.get': (view, { id }) => viewHero(view, loadHero(view, id)),

  'hero.create': createHero,

  'hero.edit'(context, { id, changes }) {
    const { name, player, portrait, attributes = {}, corrupted, ...buildChanges } = changes
    const profile = Object.entries({ name, player, portrait }).filter(([, v]) => v !== undefined)
    editRow(context, heroes, { id, changes: Object.fromEntries(profile) })
    const { build, state } = context.rows.get(heroes, id)
    context.rows.update(heroes, id, {
      build: {
        ...overwrite(context, build, buildChanges),
        attributes: overwrite(context, build.attributes, attributes),
      },
      state: overwrite(context, state, corrupted === undefined ? {} : { corrupted }),
    })
  },

  'hero.changeHp'(context, { id, by, reason }) {
    subjectHero(context, id)
    changeHpAloud(context, id, by, reason)
  },

  'hero.setFatigue'(context, { id, level, hours, reason }) {
    const [hero, rules] = [subjectHero(context, id), rulesOf(context)]
    const mode = modeOf(context.rows.get(groups, hero.groupId), id)
    const atLevel = { ...hero.state, fatigue: { ...hero.state.fatigue, level } }
    const stamina = staminaOf(sheetOf({ ...hero, state: atLevel }, rules).load, mode, rules)
    if (level !== 'exhausted' && hours >= stamina[level]) {
      refuse('tooLarge', { field: 'hours', limit: stamina[level] - 1 })
    }
    context.assume('fatigue', hero.state.fatigue.level)
    saveState(context, id, { ...hero.state, fatigue: fatigueAt(level, hours, stamina) })
    record(context, { kind: 'fatigueSet', hero: hero.name, level, reason }, { heroId: id })
  },

  'hero.spend'(context, { id, pool, amount }) {
    const hero = viewHero(context, subjectHero(context, id))
    const found =
      hero.reserves.find((each) => each.pool === pool) ?? refuse('notFound', { id: pool })
    const { kind, name, level } = found
    if (kind === 'uses' && amount > 0 && hero.fatigue.level === 'exhausted') {
      refuse('offer.techniqueWhenExhausted', { name: hero.name })
    }
    const spent = Math.max(amount, -(hero.state.used[found.pool] ?? 0))
    if (spent === 0) return
    drawOn(context, id, found.pool, spent)
    const reserve = { kind, name, level }
    record(context, { kind: 'spent', hero: hero.name, reserve, amount: spent }, { heroId: id })
  },

  'hero.override'(context, { id, target, value, reason }) {
    const { name, build } = context.rows.get(heroes, id)
    const field = typeof target === 'number' ? 'castOverrides' : 'overrides'
    const override = value === null ? null : { value, reason }
    const changed = withOverride(build[field], String(target), override)
    context.about(name)
    context.rows.update(heroes, id, { build: { ...build, [field]: changed } })
    record(context, { kind: 'overridden', hero: name, target, value, reason }, { heroId: id })
  },
}
