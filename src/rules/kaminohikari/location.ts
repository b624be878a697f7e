/** The highest face of the d100 that lands on each part. */
const UP_TO = {
  torso: 50,
  rightLeg: 60,
  leftLeg: 70,
  rightArm: 80,
  leftArm: 90,
  skull: 95,
  mouth: 97,
  ears: 98,
  eyes: 99,
  headshot: 100,
} as const
export type BodyPart = keyof typeof UP_TO
export const BODY_PARTS = Object.keys(UP_TO) as BodyPart[]

export const partAt = (face: number): BodyPart =>
  BODY_PARTS.find((part) => face <= UP_TO[part]) ?? 'headshot'

export function woundMultiplierOf(part: BodyPart | null): number {
  if (part === 'headshot') return 4
  return part && UP_TO[part] > UP_TO.leftArm ? 2 : 1
}

/** The raises that each aim takes. `anywhere` rolls for the place, and `nowhere` has none. */
export const AIM_RAISES = {
  anywhere: 0,
  nowhere: 0,
  torso: 0,
  limb: 1,
  rightLeg: 2,
  leftLeg: 2,
  rightArm: 2,
  leftArm: 2,
  head: 3,
  skull: 4,
  mouth: 4,
  ears: 4,
  eyes: 4,
} as const
export type Aim = keyof typeof AIM_RAISES
export const AIMS = Object.keys(AIM_RAISES) as Aim[]

/** A loose aim rolls within its own stretch of the d100. */
export function landing(aim: Aim, throwDie: (sides: number) => number): BodyPart | null {
  if (aim === 'anywhere') return partAt(throwDie(100))
  if (aim === 'limb') return partAt(UP_TO.torso + 10 * throwDie(4))
  if (aim === 'head') return partAt(UP_TO.leftArm + throwDie(10))
  return aim === 'nowhere' ? null : aim
}
