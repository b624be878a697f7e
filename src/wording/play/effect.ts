import type { effectApi, EffectEntries, EffectError } from '@api/play/effect'
import type { Duration, Effect, Modifier } from '@rules/effect'
import { groupName, sourceName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import type { Tellers, Translator } from '@wording/base/translator'

export const effectSteps: Steps<typeof effectApi> = {
  'effect.lay': ['New effect', 'Новый эффект'],
  'effect.edit': ['Effect change', 'Правка эффекта'],
  'effect.lift': ['Lifting an effect', 'Снятие эффекта'],
}

export const effectErrors: Phrasebook<EffectError> = {
  noSuchTarget: [
    '“{name}” modifies “{target}”, which this game does not have. It has: {targets}.',
    '«{name}» меняет «{target}», а в этой игре такого нет. Есть: {targets}.',
  ],
  tooManyEffects: [
    'One bearer can have at most {limit} effects.',
    'На одном носителе может быть не больше {limit} эффектов.',
  ],
}

const PHRASES = {
  rounds: [
    '{n, plural, one {for # round} other {for # rounds}}',
    '{n, plural, one {на # раунд} many {на # раундов} other {на # раунда}}',
  ],
  time: ['for {span}', 'на {span}'],
  rest: ['until the next rest', 'до отдыха'],
  never: ['until lifted', 'до снятия'],
  damageDice: ['{dice} more damage', 'ещё {dice} урона'],
  eachRound: ['{dice} each round', '{dice} каждый раунд'],
  ended: ['{who}: “{name}” ends.', '{who}: «{name}» больше не действует.'],
} as const satisfies Phrasebook

export function describeDuration(translator: Translator, lasts: Duration): string {
  const say = translator.using(PHRASES)
  if (lasts.kind === 'rounds') return say('rounds', { n: lasts.rounds })
  if (lasts.kind === 'time') return say('time', { span: translator.duration(lasts.minutes) })
  return say(lasts.kind)
}

/** `Evasion +2, Checks (Stealth) +4, −1d6 each round` */
export function describeFigures(
  translator: Translator,
  { modifiers, damageDice, eachRound }: Omit<Effect, 'name' | 'description'>,
): string {
  const say = translator.using(PHRASES)
  const describe = ({ target, value, skill }: Modifier) =>
    `${sourceName(translator, target)}${skill ? ` (${skill})` : ''} ${translator.signed(value)}`
  return [
    ...modifiers.map(describe),
    damageDice && say('damageDice', { dice: translator.dice(damageDice) }),
    eachRound && say('eachRound', { dice: translator.dice(eachRound).replace('-', '−') }),
  ]
    .filter(Boolean)
    .join(', ')
}

export function effectTellers(translator: Translator): Tellers<keyof EffectEntries> {
  const say = translator.using(PHRASES)
  return {
    effectLaid({ bearer, name, source, lasts }) {
      const what = [
        translator.word('quoted', { text: name }),
        lasts.kind !== 'never' && describeDuration(translator, lasts),
        source && `(${source})`,
      ]
      return [`${groupName(translator, bearer)}: ${what.filter(Boolean).join(' ')}.`]
    },
    effectEnded: ({ bearer, name }) => [say('ended', { who: groupName(translator, bearer), name })],
  }
}
