import { backlashOf, lengthened, speedOf, type Art } from '@rules/kaminohikari/arts'
import type { Build, Part } from '@rules/kaminohikari/character'
import type { Element } from '@rules/kaminohikari/elements'
import { aimOf, type Working } from '@rules/kaminohikari/working'
import type { Phrasebook } from '@wording/base/phrase'
import type { Translator } from '@wording/base/translator'
import { describeDuration, describeFigures } from '@wording/play/effect'
import { listed } from './describe'
import { WORKING_LABELS } from './working'

/** For a sheet in the players' handbook. */
export const PORTRAYAL_PHRASES = {
  elements: ['Elements', 'Элементы'],
  derived: ['Derived values and supplies', 'Производные и запасы'],
  attuning: ['attuning takes {time}', 'сонастройка занимает {time}'],
  drain: ['a point of energy lasts {time}', 'единицы энергии хватает на {time}'],
} as const satisfies Phrasebook

const PHRASES = {
  rolls: ['rolls {pool}', 'бросок: {pool}'],
  'roll.need': [
    '{pool}, {need, plural, one {# success} other {# successes}} needed',
    '{pool}, нужно успехов: {need}',
  ],
  'roll.defence': ['{pool} against defence', '{pool} против защиты'],
  'roll.none': ['no roll', 'без броска'],
  damage: ['damage {element} × {die}', 'урон: {element} × {die}'],
  reach: [
    'reach {n, plural, one {# hex} other {# hexes}}',
    'дальность {n, plural, one {# гекс} many {# гексов} other {# гекса}}',
  ],
  dropped: ['not in hand', 'не в руках'],
  broken: ['broken', 'сломано'],
  speed: ['{points} of speed', '{points} скорости'],
  takes: ['takes {time}', 'занимает {time}'],
  spends: ['spends {name} × {n}', 'тратит {name} × {n}'],
  lays: ['lays {what}', 'накладывает: {what}'],
  backlash: ['backlash {dice}', 'откат {dice}'],
} as const satisfies Phrasebook

const nameIn = ({ parts }: Build, id: string | null) => parts.find((part) => part.id === id)?.name

const poolOf = (
  { word }: Translator,
  build: Build,
  { basis, skillId }: Pick<Working, 'basis' | 'skillId'>,
) => listed([word(`source.${basis}`), nameIn(build, skillId)], ' + ')

function blowOf(
  translator: Translator,
  { element, die, cuts }: { element: Element; die: number; cuts: boolean },
) {
  const { word } = translator
  const dice = { element: word(`source.${element}`), die: translator.dice(`d${die}`) }
  return listed([translator.say(PHRASES.damage, dice), cuts && word('bleeding')])
}

/** `medium; rolls Agility + Katana; damage Earth × d6` */
export function describeWeapon(
  translator: Translator,
  build: Build,
  weapon: Part<'weapon'>,
): string {
  const [say, { weight, reach, broken, inHand }] = [translator.using(PHRASES), weapon]
  const facts = [
    broken ? say('broken') : !inHand && say('dropped'),
    translator.word(`weight.${weight}`).toLowerCase(),
    say('rolls', { pool: poolOf(translator, build, weapon) }),
    blowOf(translator, weapon),
    weight !== 'bow' && reach > 1 && say('reach', { n: reach }),
  ]
  return listed(facts, '; ')
}

/** The effect and the conditions that an art lays, each with its end. */
export function describeLaid(translator: Translator, art: Art): string {
  const [{ works, name }, { word }] = [art, translator]
  const lasting = (what: string, lasts = works.lasts) =>
    listed([what, lasts && describeDuration(translator, lengthened(art, lasts))], ' ')
  return listed(
    [
      works.lasts && lasting(describeFigures(translator, works) || word('quoted', { text: name })),
      ...works.conditions.map(({ kind, lasts }) => lasting(word(`state.${kind}`), lasts ?? null)),
    ],
    '; ',
  )
}

/** How an art works, as a player needs it to declare one. */
export function describeArt(translator: Translator, build: Build, art: Art): string {
  const [say, { word }, { works }] = [translator.using(PHRASES), translator, art]
  const [counter, laid, backlash] = [
    nameIn(build, works.counterId),
    describeLaid(translator, art),
    backlashOf(art),
  ]
  const effects = [
    word(`artAim.${aimOf(works)}`).toLowerCase(),
    aimOf(works) !== 'self' && say('reach', { n: works.reach }),
    works.die > 0 && blowOf(translator, works),
    laid && say('lays', { what: laid }),
  ]
  const facts = [
    say(`roll.${works.roll}`, { pool: poolOf(translator, build, works), need: works.need }),
    works.minutes > 0
      ? say('takes', { time: translator.duration(works.minutes) })
      : say('speed', { points: word('points', { n: speedOf(art).value }) }),
    counter && works.spends > 0 && say('spends', { name: counter, n: works.spends }),
    ...(art.kind === 'making' ? [] : effects),
    backlash && say('backlash', { dice: translator.dice(backlash) }),
  ]
  return `${translator.say(WORKING_LABELS[art.kind === 'making' ? 'making' : 'works'])}: ${listed(facts, '; ')}.`
}
