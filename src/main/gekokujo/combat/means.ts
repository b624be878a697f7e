import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Means, Repertoire } from '@api/gekokujo/combat'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { wareNamed } from '@main/play/catalogue/wares'
import type { Row } from '@main/store/rows'
import { heroes, heroMoves } from '@main/store/schema'
import { notationOf } from '@rules/gekokujo/bonuses'
import { BLANK_MOVE, UNSKILLED, type Move } from '@rules/gekokujo/fighter'
import type { Hero, Pool } from '@rules/gekokujo/hero'
import type { Rules } from '@rules/gekokujo/house-rules'
import { isAtHand, isWeapon, marksOf } from '@rules/gekokujo/item'
import { abilitiesOf, leftOf, poolOf, reservesOf } from '@rules/gekokujo/resources'
import { sheetOf } from '@rules/gekokujo/sheet'
import { requireReadable } from '../foe/stat-block'
import { modelOf } from '../item/wares'
import { agentOf, type Agent } from './fighters'
import {
  abilityMove,
  abilitySkills,
  lineageOf,
  saveSkillIdsOf,
  unarmedSkills,
  weaponSkills,
} from './guesses'

export interface Priced extends Means {
  pool?: Pool | undefined
  /** The thing that it is done with. */
  itemId?: string
  /** What the sheet gives for its dice. */
  diceOnSheet?: string
}

const PLAIN = { level: null, left: null, aim: UNSKILLED, saveSkillIds: [], isPacked: false }

function meansOfSheet(hero: Hero, rules: Rules): Priced[] {
  const sheet = sheetOf(hero, rules)
  const [reserves, fist] = [reservesOf(hero, sheet, rules), sheet.stats.unarmedDie.value]
  const atHand = hero.items.filter(isAtHand)
  const blow = (aim: Means['aim'], dice: string) => {
    return { ...PLAIN, aim, diceOnSheet: dice, move: { ...BLANK_MOVE, attack: aim, dice } }
  }
  return [
    ...atHand.filter(isWeapon).map((item): Priced => {
      const { id, name, place } = item
      const strike = blow(weaponSkills(hero, name), notationOf(item))
      const thing = { itemId: id, isPacked: place !== 'worn', marks: marksOf(item) }
      return { id, kind: 'weapon', name, ...strike, ...thing }
    }),
    {
      id: 'unarmed',
      kind: 'unarmed',
      name: '',
      ...blow(unarmedSkills(hero), fist > 0 ? `1d${fist}` : '0'),
    },
    ...abilitiesOf(hero).map((ability): Priced => {
      const [{ id, kind, name, level, parent }, pool] = [ability, poolOf(ability)]
      const how = {
        move: abilityMove(hero, ability),
        aim: abilitySkills(hero, ability),
        saveSkillIds: saveSkillIdsOf(hero, ability),
      }
      const left = pool ? leftOf(reserves, pool) : null
      return { ...PLAIN, id, kind, name, level, pool, left, ...how, itemId: parent.id }
    }),
    ...atHand
      .filter(({ type }) => type === 'consumable')
      .map((item): Priced => {
        const [{ id, name, level, quantity: left }, dice] = [item, notationOf(item)]
        const move: Move = { ...BLANK_MOVE, attack: null, kind: 'healing', dice }
        const thing = { itemId: id, diceOnSheet: dice, marks: marksOf(item) }
        return { ...PLAIN, id, kind: 'consumable', name, level, left, move, ...thing }
      }),
  ]
}

/** How the catalogue says that a spell or a technique works, with this hero's skills. */
function fromCatalogue(view: View, { name, aim, saveSkillIds }: Priced): Move | undefined {
  const ware = wareNamed(view, name, true)
  const move = ware && modelOf(ware).move
  return (
    move && {
      ...move,
      attack: move.attack && { ...move.attack, skillIds: aim.skillIds },
      save: move.save && { ...move.save, skillIds: saveSkillIds },
    }
  )
}

/** One potion of a name works like another, whoever holds it. */
function habitOf(view: View, hero: Hero, means: Priced): Row<typeof heroMoves>['move'] | undefined {
  const [{ rows }, { id, kind, name }] = [view, means]
  const own = rows.find(heroMoves, `${hero.id}/${id}`)
  if (!own && (kind === 'spell' || kind === 'technique')) return fromCatalogue(view, means)
  if (own || kind !== 'consumable') return own?.move
  return rows.list(heroMoves).findLast(({ move }) => move.consumable === name)?.move
}

function recalled(view: View, hero: Hero, means: Priced): Priced {
  const habit = habitOf(view, hero, means)
  if (!habit) return means
  const { consumable, diceOnSheet, cost, ...last } = habit
  const known = <Part extends { skillIds: string[] }>(part: Part | null) =>
    part && { ...part, skillIds: part.skillIds.filter((id) => lineageOf(hero, id).length > 0) }
  // The GM's dice hold until those on the sheet change, as a fist's do with fatigue.
  const wasOnSheet = diceOnSheet ?? (means.kind === 'consumable' ? means.diceOnSheet : '')
  const isLive = means.diceOnSheet && means.diceOnSheet !== wasOnSheet
  const isGone =
    cost?.pool?.startsWith('counter/') &&
    !hero.build.counters.some(({ id }) => cost.pool === `counter/${id}`)
  const move = {
    ...last,
    dice: isLive ? means.move.dice : last.dice,
    attack: known(last.attack),
    save: known(last.save),
    ...(cost && { cost: isGone ? { ...cost, pool: null } : cost }),
  }
  return { ...means, move }
}

export function meansOf(view: View, { hero, body }: Agent): Priced[] {
  const own = (body?.block.moves ?? []).map(({ name, uses, ...move }, index): Priced => {
    const pool: Pool = `uses/own${index + 1}`
    const left = uses && uses - (body?.state.used[pool] ?? 0)
    return { ...PLAIN, id: `own${index + 1}`, kind: 'own', name, left, pool, move }
  })
  const ofSheet = hero
    ? meansOfSheet(hero, rulesOf(view)).map((each) => recalled(view, hero, each))
    : []
  return [...own, ...ofSheet, { id: 'other', kind: 'other', name: '', ...PLAIN, move: BLANK_MOVE }]
}

/** The counters and mythic charges that a move can be made to cost. */
export function pursesOf(view: View, { hero }: Agent): Repertoire['purses'] {
  if (!hero) return []
  return reservesOf(hero, sheetOf(hero, rulesOf(view)), rulesOf(view))
    .filter(({ kind }) => kind === 'counter' || kind === 'mythic')
    .map(({ pool, kind, name, level, left }) => ({ pool, kind, name, level, left }))
}

export const repertoireOf = (view: View, agent: Agent): Repertoire => ({
  skills: agent.hero?.build.skills.map(({ id, name, level }) => ({ id, name, level })) ?? null,
  purses: pursesOf(view, agent),
  means: meansOf(view, agent).map(({ pool, itemId, diceOnSheet, ...means }) => means),
})

/** A guess that the GM left alone is not kept, and goes on following the sheet. */
export function remember({ rows }: Context, { hero }: Agent, means: Priced, given: Move): void {
  const { kind, name, diceOnSheet } = means
  const isUnchanged = JSON.stringify(given) === JSON.stringify(means.move)
  if (!hero || kind === 'own' || kind === 'other' || isUnchanged) return
  const id = `${hero.id}/${means.id}`
  const move = {
    ...given,
    ...(diceOnSheet !== undefined && { diceOnSheet }),
    ...(kind === 'consumable' && { consumable: name }),
  }
  if (rows.find(heroMoves, id)) rows.update(heroMoves, id, { move })
  else rows.insert(heroMoves, { id, heroId: hero.id, move })
}

/** First guesses go by names, so those that chose a skill are kept when `rename` changes its name. */
export function keepingAim(context: Context, heroId: string, skillId: string, rename: () => void) {
  const listed = () => meansOf(context, agentOf(context, heroId))
  const aimed = listed().filter(({ move }) => move.attack?.skillIds.includes(skillId))
  rename()
  for (const means of listed()) {
    const before = aimed.find(({ id }) => id === means.id)
    if (before) remember(context, agentOf(context, heroId), means, before.move)
  }
}

export function setMove(context: Context, { id, meansId, move }: ParsedInput<'hero.setMove'>) {
  const agent = agentOf(context, context.rows.get(heroes, id).id)
  const means =
    meansOf(context, agent).find((each) => each.id === meansId && each.kind !== 'other') ??
    refuse('notFound', { id: meansId })
  context.about(means.name || agent.name)
  if (move) {
    requireReadable(move)
    return remember(context, agent, means, move)
  }
  const isIts = (habit: Row<typeof heroMoves>) =>
    habit.id === `${id}/${meansId}` ||
    (means.kind === 'consumable' && habit.move.consumable === means.name)
  for (const habit of context.rows.list(heroMoves).filter(isIts))
    context.rows.remove(heroMoves, habit.id)
}
