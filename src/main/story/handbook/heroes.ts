import { HERO_STATUSES } from '@api/play/roster'
import type { Article, SheetLine } from '@api/story/handbook'
import type { QueryContext } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { heroes } from '@main/store/schema'
import { describeDuration, describeFigures } from '@wording/play/effect'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'
import { knownEffectsOn } from '../player/effects'
import { publicNotesOf } from '../player/prose'
import { knownPurse } from '../player/purses'

function effectLines(context: QueryContext, { translator, dates }: Formatters, id: string) {
  return knownEffectsOn(context, id).map(({ ends, thing, ...effect }): SheetLine => {
    const lasts =
      ends.kind === 'time'
        ? translator.say(HANDBOOK_PHRASES.until, { moment: dates.moment(ends.at) })
        : ends.kind !== 'never' && describeDuration(translator, ends)
    const detail = [thing, describeFigures(translator, effect), lasts].filter(Boolean).join(' · ')
    return { name: effect.name, detail, text: effect.description }
  })
}

export function heroArticle(
  context: QueryContext,
  formatters: Formatters,
  { id, name, player, status, portrait }: Row<typeof heroes>,
): Article {
  const { translator } = formatters
  const say = translator.using(HANDBOOK_PHRASES)
  const sheet = context.game.sheets.portray(context, translator, id)
  const effects = { title: say('effects'), lines: effectLines(context, formatters, id) }
  const purse = knownPurse(context, id)
  const isAway = status === 'benched' || status === 'retired'
  return {
    id,
    title: name,
    facts: [
      ...(isAway ? [translator.word(`status.${status}`).toLowerCase()] : []),
      ...sheet.summary,
      ...(purse > 0
        ? [`${translator.word('purse').toLowerCase()}: ${translator.number(purse)}`]
        : []),
      ...(player ? [say('player', { name: player })] : []),
    ],
    ...(portrait && { portrait }),
    sheet: { ...sheet, lists: [effects, ...sheet.lists].filter(({ lines }) => lines.length > 0) },
    body: publicNotesOf(context, id),
  }
}

export const heroArticles = (context: QueryContext, formatters: Formatters): Article[] =>
  HERO_STATUSES.flatMap((status) => context.rows.list(heroes, { status })).map((hero) =>
    heroArticle(context, formatters, hero),
  )
