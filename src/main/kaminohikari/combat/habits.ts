import { namesakeOf } from '@main/base/namesake'
import { bestSkillFor, type Manner } from '@rules/kaminohikari/attempt'
import { FIST, partsOf, type Part } from '@rules/kaminohikari/character'
import { bestOf, blowIn, mannerIn } from '@rules/kaminohikari/styles'
import type { Turn } from '@rules/kaminohikari/turns'
import type { Person } from '../sheet/people'

type Weapon = Part<'weapon'>

/** Bare hands have no name on the sheet, so their skill is sought under these. */
const UNARMED = ['Unarmed', 'Fist', 'Brawling', 'Рукопашный', 'Рукопашная', 'Кулак', 'Кулачный']

const choicesOf = ({ token }: Person): Pick<Turn<never>, 'weaponId' | 'styleId'> =>
  token?.turn ?? {}

export const weaponsOf = ({ build }: Person): Weapon[] => [...partsOf(build, 'weapon'), FIST]

/** Those at hand, from the one last chosen to bare hands. */
export function weaponsAtHand(person: Person): Weapon[] {
  const isChosen = ({ id }: Weapon) => Number(id === choicesOf(person).weaponId)
  return weaponsOf(person)
    .filter(({ inHand, broken }) => inHand && !broken)
    .sort((a, b) => isChosen(b) - isChosen(a))
}

export const heldWeapons = (person: Person): Weapon[] =>
  weaponsAtHand(person).filter((weapon) => weapon !== FIST)

/** The one that the sheet gives it, or else the one that is named after it. */
function skillOf({ build }: Person, weapon: Weapon): Part<'skill' | 'style'> | undefined {
  const skills = partsOf(build, 'skill')
  const given = [...skills, ...partsOf(build, 'style')].find(({ id }) => id === weapon.skillId)
  const names = weapon === FIST ? UNARMED : [weapon.name]
  return given ?? bestOf(names.map((name) => namesakeOf(name, skills)))
}

/** The one chosen for this fight, or else the weapon's own, or else their best that is not magic. */
export function styleOf(
  person: Person,
  weapon = weaponsAtHand(person)[0] ?? FIST,
): Part<'style'> | undefined {
  const [{ styleId }, styles] = [choicesOf(person), partsOf(person.build, 'style')]
  if (styleId === null) return undefined
  return (
    styles.find(({ id }) => id === styleId) ??
    styles.find(({ id }) => id === weapon.skillId) ??
    bestOf(styles.filter(({ magic, level }) => !magic && level > 0))
  )
}

export function usualBlow(
  person: Person,
  weapon: Weapon,
  { grapple = false, style = styleOf(person, weapon) } = {},
): ReturnType<typeof blowIn> {
  const holds = partsOf(person.build, 'skill').filter(
    ({ uses }) => grapple && uses.includes('escape'),
  )
  return blowIn(person, style, bestOf([skillOf(person, weapon), ...holds]), weapon.basis)
}

export const usualDefence = (person: Person): Manner =>
  mannerIn(styleOf(person), bestSkillFor(person.build, 'defence'))
