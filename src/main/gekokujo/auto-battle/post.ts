import { list, paragraph, type Blocks } from '@formats/document/tree'
import type { View } from '@main/engine/context'
import type { Encounter } from '@main/play/encounter/opening'
import { statusList } from '@main/story/post/sections'
import type { Translator } from '@wording/base/translator'
import type { Voice } from '@wording/base/voice'
import { describeLine } from '@wording/gekokujo/describe'
import { SUMMARY_PHRASES } from '@wording/gekokujo/summaries'
import { TERMS_PHRASES } from '@wording/gekokujo/voice/auto-battle'
import { awaitedIn, viewBattle } from './view'

/** A hero's bonus is named until they have answered. */
export function termsOf(view: View, { translator, names }: Voice, { id }: Encounter): string[] {
  const say = translator.using(TERMS_PHRASES)
  const { rating, hpPrice: price, paid, won, fighters } = viewBattle(view, id)
  const bonuses = fighters
    .filter(({ answered, hp }) => !answered && hp.value > 0)
    .map(({ name, bonus }) => `${names.short(name)} ${translator.signed(bonus.value)}`)
    .join(', ')
  return [
    paid > 0 ? say('soFar', { paid, rating }) : '',
    won ? '' : say('terms', { rating, price }),
    bonuses && !won ? say('bonuses', { bonuses }) : '',
  ].filter(Boolean)
}

/** The terms, the offers so far and who has yet to answer. */
export function writeOutBattle(view: View, translator: Translator, encounter: Encounter): Blocks {
  const say = translator.using(SUMMARY_PHRASES)
  const { rating, hpPrice: price, paid, lines, fighters } = viewBattle(view, encounter.id)
  const [accepted, awaited] = [lines.filter(({ refusal }) => !refusal), awaitedIn(view, encounter)]
  return [
    paragraph(say('terms', { rating, price })),
    accepted.length > 0
      ? list(
          accepted.map((line) => [
            `${line.hero}: ${describeLine(translator, line, rating)} (${translator.number(line.pays)})`,
          ]),
        )
      : statusList(
          fighters.map(({ name, bonus: { value } }) => ({
            name,
            status: say('rollThis', { dice: `1D20 ${value < 0 ? '-' : '+'} ${Math.abs(value)}` }),
          })),
        ),
    paragraph(
      [
        say('paid', { paid, rating }),
        awaited.length > 0 && say('waitingFor', { names: translator.list(awaited) }),
      ]
        .filter(Boolean)
        .join(' '),
    ),
  ]
}
