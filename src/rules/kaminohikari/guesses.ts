import type { Part, PartKind, SkillUse, Weight } from './character'

type Signs<Value> = [Value, RegExp][]

const NATURES: Signs<Part<'style'>['nature']> = [
  ['fiveElements', /five elements|пят[иь] (элемент|стихи)/],
  ['greatLimit', /great limit|велик\S+ предел/],
  ['fire', / (fire|flame|огон|огн|плам)/],
  ['water', / (water|вод[аыун]|водян)/],
  ['earth', / (earth|stone|земл|земн|кам[ен]н)/],
  ['metal', / (metal|iron|steel|металл|желез|стал[иь])/],
  ['wood', / (wood|дерев|древес)/],
]

const WEIGHTS: Signs<Weight> = [
  ['bow', /bow | (yumi|лук|юми|дайкю|ханкю|арбалет) /],
  [
    'heavy',
    / (heavy|two handed|tetsubo|kanabo|nodachi|тяж(?:[её]л| )|двуруч|тэцубо|канабо|нодати)/,
  ],
  [
    'light',
    / (knife|knives|daggers?|tanto|shuriken|kunai|ножи?|кинжалы?|танто|сюрик[еэ]ны?|кунаи|кунай) /,
  ],
]

const USES: Signs<SkillUse> = [
  ['initiative', /initiative|инициатив/],
  ['defence', / (dodg|evasion|уклон|уворот)/],
  ['acrobatics', /acrobat|акробат/],
  ['escape', /wrestl|grappl| борьб| захват/],
]

/** The whole name, since night blindness and blind fighting are other things. */
const BLINDNESS = /^ +(blind|blindness|слепота|слепой|слепая) +$/

/** What a new part's name says of it, for the GM to correct. */
export function guessFromName(kind: PartKind, name: string) {
  const words = ` ${name.toLowerCase().replaceAll(/\P{L}+/gu, ' ')} `
  const found = <Value>(signs: Signs<Value>): Value[] =>
    signs.filter(([, sign]) => sign.test(words)).map(([value]) => value)
  const [[nature], [weight]] = [found(NATURES), found(WEIGHTS)]
  if (kind === 'style') return { ...(nature && { nature }), magic: / (magic|маги)/.test(words) }
  if (kind === 'weapon') return { ...(weight && { weight }) }
  if (kind === 'perk') return { ...(BLINDNESS.test(words) && { blinds: true }) }
  return kind === 'skill' ? { uses: found(USES) } : {}
}

const TYPED_FIGURES: Partial<Record<PartKind, 'level' | 'count'>> = {
  skill: 'level',
  style: 'level',
  ofuda: 'count',
  counter: 'count',
}

/** `Katana 4` is a name and a level, and `Arrows 20` or `Arrows × 20` a name and a count. */
export function splitFigure(
  kind: PartKind,
  typed: string,
): { name: string; level?: number; count?: number } {
  const [field, words] = [TYPED_FIGURES[kind], typed.trim().split(/\s+/)]
  const sign = field === 'level' ? /^(\d{1,2})$/ : /^[×xх]?(\d{1,6})$/
  const [, figure] = sign.exec(words.pop() ?? '') ?? []
  if (field === 'count' && /^[×xх]$/.test(words.at(-1) ?? '')) words.pop()
  return field && figure && words.length > 0
    ? { name: words.join(' '), [field]: Number(figure) }
    : { name: typed }
}
