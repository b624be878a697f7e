import type { Contest, Throw, Trial } from '@api/kaminohikari/rolls'
import type { Term } from '@rules/explained'
import type { Condition } from '@rules/kaminohikari/conditions'
import { scoreOf } from '@rules/kaminohikari/pool'
import type { Modifier } from '@rules/kaminohikari/stats'
import { termName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import type { Translator } from '@wording/base/translator'

const PHRASES = {
  noDice: ['no dice', 'нет кубов'],
  trial: [
    '{thrown} of {need} needed{why}, {outcome}',
    '{thrown} из {need, plural, one {# нужного} other {# нужных}}{why}, {outcome}',
  ],
  versus: ['{mine} against {theirs}', '{mine}, у соперника {theirs}'],
  raises: [
    '{n, plural, one {# raise} other {# raises}}',
    '{n, plural, one {# подъём} many {# подъёмов} other {# подъёма}}',
  ],
  win: ['a win', 'победа'],
  tie: ['a tie', 'ничья'],
  loss: ['a loss', 'поражение'],
} as const satisfies Phrasebook

export const listed = (parts: (string | false | null | undefined)[], between = ', '): string =>
  parts.filter(Boolean).join(between)

/** `[8 10→3 2] > 7: 2 successes` */
export function describeThrow(
  translator: Translator,
  { dice, face, successes, penalty }: Throw,
): string {
  if (!dice) return translator.word('successes', { n: successes })
  if (dice.length === 0) return translator.say(PHRASES.noDice)
  const faces = `[${dice.map((chain) => chain.join('→')).join(' ')}] > ${face}`
  const score = translator.word('successes', { n: scoreOf(successes, penalty) })
  return `${faces}: ${penalty === 0 ? '' : `${successes} ${penalty > 0 ? '−' : '+'} ${Math.abs(penalty)} → `}${score}`
}

/** `2, wounds +3, raises +1` */
function describeNeeds(translator: Translator, terms: Term[]): string {
  const nameOf = (term: Term) => (term.name ? term.name : termName(translator, term).toLowerCase())
  return listed(
    terms.map((term) =>
      term.source === 'base'
        ? translator.number(term.value)
        : `${nameOf(term)} ${translator.signed(term.value)}`,
    ),
  )
}

export const describeTrial = (
  translator: Translator,
  { thrown, need, needs = [], success }: Trial,
): string =>
  translator.say(PHRASES.trial, {
    thrown: describeThrow(translator, thrown),
    need,
    why: needs.length > 0 ? ` (${describeNeeds(translator, needs)})` : '',
    outcome: translator.word(success ? 'degree.success' : 'degree.failure'),
  })

export function describeThrows(translator: Translator, { throws, raises }: Contest): string {
  const raised = raises > 0 ? ` − ${translator.say(PHRASES.raises, { n: raises })}` : ''
  return throws
    .map(([mine, theirs]) =>
      translator.say(PHRASES.versus, {
        mine: describeThrow(translator, mine) + raised,
        theirs: describeThrow(translator, theirs),
      }),
    )
    .join('; ')
}

export const describeContest = (translator: Translator, contest: Contest): string =>
  `${describeThrows(translator, contest)}, ${translator.say(PHRASES[contest.outcome])}`

export const conditionName = (
  translator: Translator,
  { kind, name }: Pick<Condition, 'kind' | 'name'>,
): string => name || translator.word(`state.${kind}`)

export const describeModifiers = (translator: Translator, modifiers: Modifier[]): string =>
  modifiers
    .map(
      ({ target, value, skill }) =>
        `${translator.word(`source.${target}`)}${skill ? ` [${skill}]` : ''} ${translator.signed(value)}`,
    )
    .join(', ')
