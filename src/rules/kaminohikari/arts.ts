import { HOUR } from '../calendar/time'
import type { Duration } from '../effect'
import { explain, type Term } from '../explained'
import { nonZero, PLAINLY, poolOf, type Attempt, type Rated } from './attempt'
import { partsOf, type Build, type Figure, type Part, type Source } from './character'
import { modifierTerms } from './effects'
import { isElement } from './elements'
import { atLeast, termOf } from './sheet'
import { usualAttempt } from './usual-attempt'
import { isSameArt, type ArtRef, type Working } from './working'

export type ArtKind = 'technique' | 'magic' | 'ofuda' | 'making' | 'ritual'

/** Something on a sheet that can be done as an action. */
export interface Art {
  ref: ArtRef
  kind: ArtKind
  name: string
  description: string
  upgrades: number
  /** Until the GM has said how it works, `works` is a guess from the sheet. */
  isGuessed: boolean
  works: Working
}

export const PLAIN_WORKING: Working = {
  speed: 3,
  minutes: 0,
  counterId: null,
  spends: 1,
  roll: 'need',
  need: 2,
  basis: 'will',
  skillId: null,
  nature: 'none',
  aim: 'self',
  reach: 1,
  die: 0,
  element: 'earth',
  cuts: false,
  conditions: [],
  lasts: null,
  modifiers: [],
  damageDice: '',
  eachRound: '',
  upgrade: 'dice',
}

function guessForStyle(character: Rated, { id, magic }: Part<'style'>): Partial<Working> {
  const { basis: usual, nature } = usualAttempt(character, id)
  const basis = isElement(usual) ? usual : PLAIN_WORKING.element
  const blow = { roll: 'defence', aim: 'other', die: 6, element: basis } as const
  return { ...blow, skillId: id, basis, nature, reach: magic ? 6 : 1 }
}

const skillLike = (build: Build, pattern: RegExp): string | null =>
  partsOf(build, 'skill').find(({ name }) => pattern.test(name))?.id ?? null

export function artsIn(character: Rated, part: Part): Art[] {
  const { id: partId, name, description } = part
  const art = (kind: ArtKind, said: Working | undefined, guess: Partial<Working>): Art => ({
    ...{ ref: { partId }, kind, name, description, upgrades: 0 },
    isGuessed: !said,
    works: said ?? { ...PLAIN_WORKING, ...guess },
  })
  if (part.kind === 'style') {
    const guess = guessForStyle(character, part)
    const techniques = part.techniques.map(({ name, description, upgrades, works }) => ({
      ...art('technique', works, guess),
      ...{ ref: { partId, technique: name }, name, description, upgrades },
    }))
    return [...(part.magic ? [art('magic', part.works, guess)] : []), ...techniques]
  }
  if (part.kind === 'ofuda') {
    const skillId = skillLike(character.build, /каллиграф|офуд|calligraph|ofuda/i)
    const making = art('making', part.making, { skillId, basis: 'intellect', minutes: HOUR })
    return [
      art('ofuda', part.works, { roll: 'none', speed: 1, skillId }),
      { ...making, ref: { partId, making: true } },
    ]
  }
  if (part.kind !== 'ritual') return []
  const skillId = skillLike(character.build, /ритуал|обряд|ritual|rite/i)
  const ritual = art('ritual', part.works, { skillId, basis: 'wisdom' })
  return [{ ...ritual, works: { ...ritual.works, minutes: part.minutes } }]
}

export const artsOf = (character: Rated): Art[] =>
  character.build.parts.flatMap((part) => artsIn(character, part))

export const artIn = (character: Rated, ref: ArtRef): Art | undefined =>
  artsOf(character).find((art) => isSameArt(art.ref, ref))

/** The part, remembering how one of its arts works. */
export function withWorking(part: Part, { technique, making }: ArtRef, works: Working): Part {
  if (part.kind === 'ritual') return { ...part, works, minutes: Math.max(1, works.minutes) }
  if (part.kind === 'ofuda') return making ? { ...part, making: works } : { ...part, works }
  if (part.kind !== 'style') return part
  if (technique === undefined) return { ...part, works }
  const techniques = part.techniques.map((each) =>
    each.name === technique ? { ...each, works } : each,
  )
  return { ...part, techniques }
}

interface Remembering {
  name: string
  works?: Working
  making?: Working
  techniques?: Remembering[]
}

/** The part, with each working that it remembers changed. */
export function mapWorkings<Thing extends Remembering>(
  part: Thing,
  change: (works: Working) => Working,
): Thing {
  const { works, making, techniques } = part
  return {
    ...part,
    ...(works && { works: change(works) }),
    ...(making && { making: change(making) }),
    ...(techniques && { techniques: techniques.map((each) => mapWorkings(each, change)) }),
  }
}

export const workingsIn = ({ works, making, techniques = [] }: Remembering): Working[] => [
  ...[works, making].filter((each) => each !== undefined),
  ...techniques.flatMap(workingsIn),
]

/** What the upgrades of a technique add to that side of it. */
export const upgradeTerms = ({ works, upgrades }: Art, side: Working['upgrade']): Term<Source>[] =>
  nonZero({ source: 'upgrades', value: works.upgrade === side ? upgrades : 0 })

/** Upgrades never make an art free. */
export function speedOf(art: Art): Figure {
  const saved = upgradeTerms(art, 'speed').map((term) => ({ ...term, value: -term.value }))
  const { speed } = art.works
  return atLeast(Math.min(1, speed), explain([{ source: 'base', value: speed }, ...saved]))
}

export function lengthened({ works, upgrades }: Art, lasts: Duration): Duration {
  const times = works.upgrade === 'duration' ? 1 + upgrades : 1
  if (lasts.kind === 'rounds') return { ...lasts, rounds: lasts.rounds * times }
  return lasts.kind === 'time' ? { ...lasts, minutes: lasts.minutes * times } : lasts
}

/** A technique or a magic style is a roll of that style, whose level counts once. */
export function attemptOf({ ref, kind, works }: Art): Attempt {
  const { basis, skillId, nature } = works
  const isOfStyle = kind === 'technique' || kind === 'magic'
  const styleId = isOfStyle && skillId !== ref.partId ? ref.partId : null
  return { ...PLAINLY, basis, skillId, nature, styleId, range: null }
}

/** Only a blow that is rolled against defence lands on a place of the body. */
export const canBeAimed = ({ works }: Art): boolean => works.roll === 'defence' && works.die > 0

/** An art with no roll cannot fail. */
export const backlashOf = ({ works }: Art): string =>
  (works.roll !== 'none' && works.backlash) || ''

/** Each raise is one more die, as with a weapon. */
export function artDamageDice(doer: Rated, art: Art, raises: number): Figure {
  return poolOf([
    termOf(doer.stats, art.works.element),
    ...upgradeTerms(art, 'damage'),
    ...nonZero({ source: 'raises', value: raises }),
    ...modifierTerms(doer, 'damage', attemptOf(art)),
  ])
}
