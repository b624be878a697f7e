import type { Part } from './character'
import type { BodyPart } from './location'
import { IMPAIRMENTS, type Health, type Wound } from './wounds'

const CONDITIONS = ['dazed', 'stunned', 'prone', 'blinded'] as const

/** What a wound may do beside its penalty. The text gives no figures, so the GM picks. */
export const CONSEQUENCES = [...IMPAIRMENTS, 'drop', ...CONDITIONS] as const
export type Consequence = (typeof CONSEQUENCES)[number]

export const isCondition = (each: Consequence): each is (typeof CONDITIONS)[number] =>
  CONDITIONS.some((kind) => kind === each)

const LEG: Consequence[] = ['lame', 'prone']
const ARM: Consequence[] = ['drop', 'uselessArm']

const BY_PART: Partial<Record<BodyPart, Consequence[]>> = {
  rightLeg: LEG,
  leftLeg: LEG,
  rightArm: ARM,
  leftArm: ARM,
  mouth: ['slurred'],
  ears: ['deaf'],
  eyes: ['dimSight', 'blinded'],
}

export function consequencesOf({ part, severity }: Wound): Consequence[] {
  const own = (part && BY_PART[part]) ?? []
  return severity === 'serious' ? [...new Set([...own, 'dazed', 'stunned', 'prone'] as const)] : own
}

/** Of the wounds that one hit added, the last and worst waits for the GM's word. */
export function withOffer<Body extends Health>(before: Health, after: Body): Body {
  const wound = after.wounds[before.wounds.length] && after.wounds.at(-1)
  if (!wound || after.dying || consequencesOf(wound).length === 0) return after
  return { ...after, wounds: after.wounds.with(-1, { ...wound, unjudged: true }) }
}

/** A heavy weapon and a bow take both arms, and any other one. */
export function canHold({ wounds }: Health, { weight }: Pick<Part<'weapon'>, 'weight'>): boolean {
  const useless = new Set(
    wounds.flatMap(({ impairs, part }) => (impairs === 'uselessArm' ? [part] : [])),
  )
  return useless.size < (weight === 'heavy' || weight === 'bow' ? 1 : 2)
}

/** What each hex costs the lame, for each point that it costs others. */
export const LAME_PACE = 2
