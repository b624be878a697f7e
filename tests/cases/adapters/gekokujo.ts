import { HOUR } from '@rules/calendar/time'
import { degreeOn, lossesOf, oddsOf, strengthOf } from '@rules/crusade/skirmish'
import { levelOf, priceOf } from '@rules/gekokujo/advancement'
import { NO_TOLL, workOut } from '@rules/gekokujo/auto-battle'
import { degreeOf, halfTotal, rolledTotal } from '@rules/gekokujo/check'
import { craftDifficulty, craftOutcome } from '@rules/gekokujo/craft'
import { FORMS, MATERIALS } from '@rules/gekokujo/craft-parts'
import { damageTaken, isSaved, saveBonus, saveDifficulty } from '@rules/gekokujo/damage'
import { enchantDifficulty, levelAfterEnchanting } from '@rules/gekokujo/enchant'
import { afterMoving, staminaOf } from '@rules/gekokujo/fatigue'
import { FRESH, rankOf, shiftFatigue } from '@rules/travel/fatigue'
import { DEFAULT_RULES as RULES } from '@rules/gekokujo/house-rules'
import { sunderDifficulty } from '@rules/gekokujo/item'
import { castsOf } from '@rules/gekokujo/resources'
import { fatigueAfterRest } from '@rules/gekokujo/rest'
import { sheetOf } from '@rules/gekokujo/sheet'
import { hidingDifficulty } from '@rules/gekokujo/stealth'
import { heroOf, itemOf } from '../../support/heroes'

export function check({ dc, die, skills, untrainedAttribute }) {
  const training = skills
    ? { skills: skills.map((level) => ({ name: 'Skill', level })) }
    : { attribute: 'strength', value: untrainedAttribute }
  const { value: total } =
    die === undefined ? halfTotal({ training }, RULES) : rolledTotal({ training }, die)
  return { total, degree: degreeOf(total, dc) }
}

export function sheet({ mass, lightItems, fatigue, ...attributes }) {
  const items = [itemOf({ mass }), itemOf({ mass: 'light', quantity: lightItems })]
  const { stats, load } = sheetOf(heroOf({ attributes, fatigue, items }), RULES)
  return {
    load,
    ...Object.fromEntries(Object.entries(stats).map(([name, { value }]) => [name, value])),
  }
}

export const price = ({ kind, current, target }) => ({ xp: priceOf(kind, current, target).value })

export const level = ({ spentXp }) => ({ level: levelOf(spentXp, RULES).value })

export function casts({ wisdom, spellLevel }) {
  const { magicPoints } = sheetOf(heroOf({ attributes: { wisdom } }), RULES).stats
  return { casts: castsOf(magicPoints.value, spellLevel, RULES).value }
}

export function march({ legs }) {
  let fatigue = FRESH
  const fatigueAfter = legs.map(({ hours, load, rest, fed }) => {
    fatigue = rest
      ? fatigueAfterRest(fatigue, rest, fed, RULES)
      : afterMoving(fatigue, hours * HOUR, () => staminaOf(load, 'riding', RULES))
    return fatigue.level
  })
  return { fatigueAfter }
}

export function autoBattle({ rating, heroes, offers }) {
  const byIndex = (pick) => ({ ...heroes.map(pick) })
  const fighters = byIndex(({ level }) => ({ level, resistance: 0 }))
  const vigour = byIndex(({ hp, fatigue }) => ({ hp, fatigue: rankOf(fatigue) }))
  const { lines, paid, won, tolls } = workOut(
    { rating, fighters, rules: RULES },
    offers.map(({ hero, pay, die, level }) => ({
      heroId: String(hero),
      payment: { kind: pay, face: die, level, worth: null, helpers: [] },
      vigour,
    })),
  )
  return {
    paid,
    won,
    refused: lines.flatMap(({ refusal }, index) => (refusal ? [index] : [])),
    heroes: heroes.map(({ hp, fatigue }, index) => {
      const toll = tolls[index] ?? NO_TOLL
      return { hp: hp - toll.damage, fatigue: shiftFatigue({ level: fatigue }, toll.fatigue).level }
    }),
  }
}

export function craft({ materials, forms, quality, total }) {
  const parts = (ids, table) => ids.map((id) => ({ id, cost: table[id] }))
  const recipe = { materials: parts(materials, MATERIALS), forms: parts(forms, FORMS), quality }
  const dc = craftDifficulty(recipe, RULES).value
  const outcome = craftOutcome(total, dc)
  return { dc, made: outcome !== undefined, itemLevel: outcome?.level, points: outcome?.points }
}

export const enchant = ({ itemLevel, enchantments, spellLevel }) => ({
  dc: enchantDifficulty(itemLevel, enchantments, spellLevel, RULES).value,
  itemLevelAfter: levelAfterEnchanting(itemLevel, spellLevel),
})

export const sunder = ({ evasion, ...item }) => ({ dc: sunderDifficulty(item, evasion).value })

export const damage = ({ rolled: value, ...blow }) => ({
  taken: damageTaken({ value, terms: [{ source: 'dice', value }] }, blow).value,
})

export function save({
  die,
  targetLevel,
  magicResistance,
  directDamage,
  casterSkill,
  abilityLevel,
}) {
  const total = die + saveBonus({ level: targetLevel, magicResistance }, directDamage).value
  const dc = saveDifficulty([{ name: 'Magic', level: casterSkill }], abilityLevel).value
  return { total, dc, saved: isSaved(total, dc) }
}

export const stealth = ({ observers }) => ({ dc: hidingDifficulty(observers, RULES).value })

export function skirmish({ heads: headcount, die, ...matchup }) {
  const degree = degreeOn(die, matchup, RULES)
  const heads = headcount - lossesOf(headcount, degree, matchup, RULES)
  const strength = strengthOf(heads, { headcount, strength: matchup.strength })
  return { degree, chance: oddsOf(matchup, RULES).anySuccess, heads, strength }
}
