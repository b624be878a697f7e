import { refuse } from '@api/base/errors'
import type { Means } from '@api/gekokujo/combat'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { heroMoves } from '@main/store/schema'
import { BLANK_MOVE, type Move } from '@rules/gekokujo/fighter'
import type { Hero, Pool } from '@rules/gekokujo/hero'
import type { Rules } from '@rules/gekokujo/house-rules'
import { isAtHand } from '@rules/gekokujo/item'
import { abilitiesOf, leftOf, poolOf, reservesOf, spend } from '@rules/gekokujo/resources'
import { sheetOf } from '@rules/gekokujo/sheet'
import { takeFromStack } from '../item/items'
import { changeBody, changeState, type Actor } from './fighters'

type Priced = Means & { pool?: Pool | undefined }

const UNLIMITED = { level: null, left: null }
const NO_ROLL = { ...BLANK_MOVE, attack: null }

const notationOf = (dice: number[]): string =>
  [...Map.groupBy(dice, (sides) => sides)].map(([sides, all]) => `${all.length}d${sides}`).join('+')

/** A skill with the broader ones that it stacks with. */
function lineageOf(hero: Hero, id: string | null): string[] {
  const skill = hero.build.skills.find((each) => each.id === id)
  return skill ? [skill.id, ...lineageOf(hero, skill.parentId)] : []
}

function meansOfSheet(hero: Hero, rules: Rules): Priced[] {
  const sheet = sheetOf(hero, rules)
  const [reserves, fist] = [reservesOf(hero, sheet, rules), sheet.stats.unarmedDie.value]
  const atHand = hero.items.filter(isAtHand)
  const weapons = atHand.filter(
    ({ type, dice }) => type === 'weapon' || (type !== 'consumable' && dice.length > 0),
  )
  return [
    ...weapons.map(({ id, name, dice }): Priced => {
      return {
        id,
        kind: 'weapon',
        name,
        ...UNLIMITED,
        move: { ...BLANK_MOVE, dice: notationOf(dice) },
      }
    }),
    {
      id: 'unarmed',
      kind: 'unarmed',
      name: '',
      ...UNLIMITED,
      move: { ...BLANK_MOVE, dice: fist > 0 ? `1d${fist}` : '0' },
    },
    ...abilitiesOf(hero).map((ability): Priced => {
      const [{ id, kind, name, level, parent }, pool] = [ability, poolOf(ability)]
      const skillIds = lineageOf(hero, parent.id)
      const move: Move =
        kind === 'spell'
          ? { ...NO_ROLL, kind: 'magical', save: { kind: 'halves', skillIds, modifier: 0 } }
          : { ...BLANK_MOVE, attack: { skillIds, attribute: 'dexterity', modifier: 0 } }
      return { id, kind, name, level, pool, left: pool ? leftOf(reserves, pool) : null, move }
    }),
    ...atHand
      .filter(({ type }) => type === 'consumable')
      .map(({ id, name, level, quantity: left, dice }): Priced => {
        const move = { ...NO_ROLL, kind: 'healing' as const, dice: notationOf(dice) }
        return { id, kind: 'consumable', name, level, left, move }
      }),
  ]
}

function recalled(view: View, hero: Hero, means: Priced): Priced {
  const last = view.rows.find(heroMoves, `${hero.id}/${means.id}`)?.move
  if (!last) return means
  const known = <Part extends { skillIds: string[] }>(part: Part | null) =>
    part && { ...part, skillIds: part.skillIds.filter((id) => lineageOf(hero, id).length > 0) }
  // A weapon's dice and a fist's follow the sheet.
  const isLive = (means.kind === 'weapon' || means.kind === 'unarmed') && means.move.dice !== ''
  const dice = isLive ? means.move.dice : last.dice
  return { ...means, move: { ...last, dice, attack: known(last.attack), save: known(last.save) } }
}

export function meansOf(view: View, { hero, body }: Actor): Priced[] {
  const own = (body?.block.moves ?? []).map(({ name, uses, ...move }, index): Priced => {
    const pool: Pool = `uses/own${index + 1}`
    const left = uses && uses - (body?.state.used[pool] ?? 0)
    return { id: `own${index + 1}`, kind: 'own', name, level: null, left, pool, move }
  })
  const ofSheet = hero
    ? meansOfSheet(hero, rulesOf(view)).map((each) => recalled(view, hero, each))
    : []
  return [
    ...own,
    ...ofSheet,
    { id: 'other', kind: 'other', name: '', ...UNLIMITED, move: BLANK_MOVE },
  ]
}

/** Spends the cast, use or item, and remembers how it was used. */
export function useUp(context: Context, actor: Actor, means: Priced, move: Move): void {
  const { id, kind, left, pool } = means
  if (left === 0) refuse('noneLeft')
  if (kind === 'technique' && actor.hero?.state.fatigue.level === 'exhausted') {
    refuse('offer.techniqueWhenExhausted', { name: actor.name })
  }
  if (pool && left !== null) changeState(context, actor, (state) => spend(state, pool, 1))
  if (kind === 'consumable' && actor.heroId) takeFromStack(context, id, 1)
  else if (kind === 'consumable') changeItem(context, actor, id, { quantity: (left ?? 1) - 1 })

  if (!actor.hero || kind === 'own' || kind === 'other') return
  const remembered = { id: `${actor.hero.id}/${id}`, heroId: actor.hero.id, move }
  if (context.rows.find(heroMoves, remembered.id))
    context.rows.update(heroMoves, remembered.id, { move })
  else context.rows.insert(heroMoves, remembered)
}

/** Changes an item in one foe's copy of its sheet. */
export function changeItem(
  context: Context,
  foe: Actor,
  id: string,
  changes: Partial<Hero['items'][number]>,
) {
  changeBody(context, foe.id, ({ sheet, ...body }) => ({
    ...body,
    sheet: sheet && {
      ...sheet,
      items: sheet.items.map((item) => (item.id === id ? { ...item, ...changes } : item)),
    },
  }))
}
