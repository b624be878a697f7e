import { namesakeOf } from '@main/base/namesake'
import type { Skillset, Move } from '@rules/gekokujo/fighter'
import { BLANK_MOVE, UNSKILLED } from '@rules/gekokujo/fighter'
import type { Hero } from '@rules/gekokujo/hero'
import type { BoundAbility } from '@rules/gekokujo/resources'
import { fold } from '@wording/base/fold'

const UNARMED = /кулак|кулачн|рукопаш|без оружия|unarmed|fist|brawl|boxing/
const BATTLE_MAGIC = /боев\p{L}+ маги|(battle|combat|war) magic/u
const STEALTH = /скрытн|прят|красться|stealth|sneak|hid(e|ing)/
const SURVIVAL = /surviv|hunt|forag|выжив|охот|следопыт|собирател/
const HEALING = /леч|исцел|heal|\bcure/
const DICE = /(?<![\p{L}\d])\d{0,3}[dкд]\d{1,3}(?:[+-]\d{1,3})?(?![\p{L}\d])/u
/** Skills that are not named after their weapons. */
const ARTS: [weapon: RegExp, skill: RegExp][] = [
  [/лук|арбалет|bow/, /стрельб|лучни|archer|marksman/],
  [/меч|сабл|шпаг|рапир|sword|sabre|rapier/, /фехтован|fencing/],
]

/** A skill with the broader ones that it stacks with. */
export function lineageOf(hero: Hero, id: string | null): string[] {
  const skill = hero.build.skills.find((each) => each.id === id)
  return skill ? [skill.id, ...lineageOf(hero, skill.parentId)] : []
}

const bestFirst = ({ build }: Hero) => build.skills.toSorted((a, b) => b.level - a.level)
const skillLike = (hero: Hero, pattern: RegExp | undefined) =>
  bestFirst(hero).find(({ name }) => pattern?.test(fold(name)))
const trainedIn = (hero: Hero, skill: { id: string } | undefined): Skillset => ({
  ...UNSKILLED,
  skillIds: lineageOf(hero, skill?.id ?? null),
})

export function weaponSkills(hero: Hero, name: string): Skillset {
  const art = ARTS.find(([weapon]) => weapon.test(fold(name)))?.[1]
  return trainedIn(hero, namesakeOf(name, bestFirst(hero)) ?? skillLike(hero, art))
}

export const unarmedSkills = (hero: Hero): Skillset => trainedIn(hero, skillLike(hero, UNARMED))

export const stealthSkills = (hero: Hero): Skillset => trainedIn(hero, skillLike(hero, STEALTH))

export const survivalSkills = (hero: Hero): Skillset => trainedIn(hero, skillLike(hero, SURVIVAL))

/** A ray or a bolt is aimed with a skill of its own. */
export const abilitySkills = (hero: Hero, { kind, parent }: BoundAbility): Skillset => {
  if (kind === 'spell') return trainedIn(hero, skillLike(hero, BATTLE_MAGIC))
  const isOfItem = hero.items.some(({ id }) => id === parent.id)
  return isOfItem ? weaponSkills(hero, parent.name) : trainedIn(hero, parent)
}

export const saveSkillIdsOf = (hero: Hero, ability: BoundAbility): string[] =>
  ability.kind === 'spell'
    ? lineageOf(hero, ability.parent.id)
    : abilitySkills(hero, ability).skillIds

/** Its dice are the first that its description names. */
export function abilityMove(hero: Hero, ability: BoundAbility): Move {
  const { kind, name, description } = ability
  const dice = DICE.exec(fold(description))?.[0].replace(/[кд]/, 'd') ?? ''
  const unaimed = { ...BLANK_MOVE, attack: null, dice }
  if (HEALING.test(fold(name))) return { ...unaimed, kind: 'healing' }
  if (kind === 'technique') return { ...unaimed, attack: abilitySkills(hero, ability) }
  const save = { kind: 'halves' as const, skillIds: saveSkillIdsOf(hero, ability), modifier: 0 }
  return { ...unaimed, kind: 'magical', save }
}
