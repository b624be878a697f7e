import { refuse } from '@api/base/errors'
import { lettered } from '@api/play/fight'
import { block, bold, heading, list, paragraph, type Blocks } from '@formats/document/tree'
import type { QueryContext, View } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import { chronicle, encounters, heroes } from '@main/store/schema'
import { labelOf } from '@rules/hex/labels'
import { describeEntry } from '@wording/base/entries'
import { POST_PHRASES } from '@wording/story/post-phrases'
import { encounterName } from '@wording/world/event'
import { entryOpener, isKnownEncounter, knownFactsOf } from '../player/encounters'
import { sharedEntry } from '../player/entries'
import { playerFight } from '../player/world'
import { mistakesIn } from './mistakes'
import { statusList } from './sections'
import { partyStatus } from './status'

export function battlePiece(view: View, { translator }: Formatters, id: string): Blocks {
  const encounter = view.rows.get(encounters, id)
  if (!isKnownEncounter(view, encounter)) refuse('stillSecret')
  const autoBattle = view.game.autoBattle ?? refuse('otherGame')
  return [
    heading(encounterName(translator, knownFactsOf(view, encounter).title, 'fight')),
    ...autoBattle.writeOut(view, translator, encounter),
  ]
}

/** The present round, or the last one where nothing has happened in this one yet. */
export function roundPiece(view: View, { translator }: Formatters, id: string): Blocks {
  const fight = playerFight(view, id)
  const open = entryOpener(view, sharedEntry)
  const { title } = knownFactsOf(view, view.rows.get(encounters, id))
  let round = 0
  const all = view.rows.list(chronicle, { encounterId: id }).flatMap((line) => {
    if ('round' in line.entry) round = line.entry.round
    const entry = open(line)
    return entry && !('round' in entry) ? { round, entry } : []
  })
  const shown = all.at(-1)?.round ?? fight.round
  const standing = fight.combatants.filter(({ fate }) => fate === null)
  return [
    heading(
      `${encounterName(translator, title, 'fight')}. ${translator.word('round', { n: Math.max(1, shown) })}`,
    ),
    list(
      all
        .filter((each) => each.round === shown)
        .map(({ entry }) => [describeEntry(translator, entry)]),
    ),
    statusList(
      standing.flatMap(({ heroId, name }) =>
        heroId ? { name, status: view.game.sheets.statusOf(view, translator, heroId) } : [],
      ),
    ),
    block('spoiler', [
      paragraph(
        bold(translator.say(POST_PHRASES.positions)),
        `: ${standing.map(({ name, hex }) => `${name} — ${labelOf(lettered(fight), hex)}`).join(', ')}.`,
      ),
    ]),
  ]
}

export function sheetPiece(view: View, { translator }: Formatters, id: string): Blocks {
  if (view.rows.get(heroes, id).status === 'foe') refuse('stillSecret')
  return view.game.sheets.writeOut(view, translator, id)
}

/** A line for one player is corrected for that player alone. */
export function correctionPiece(context: QueryContext, formatters: Formatters): Blocks {
  const say = formatters.translator.using(POST_PHRASES)
  const byReader = Map.groupBy(mistakesIn(context, formatters), ({ to }) => to)
  const correctionFor = (to?: string) => [
    heading(say('correction')),
    list(
      (byReader.get(to) ?? []).map(({ was, now }) =>
        now ? [bold(say('was')), `${was}\n`, bold(say('now')), now] : [bold(say('never')), was],
      ),
    ) ?? paragraph(say('nothingWrong')),
  ]
  const asides = [...byReader.keys()].flatMap((to) =>
    to ? block('private', correctionFor(to), { label: to }) : [],
  )
  if (asides.length > 0 && !byReader.has(undefined)) return asides
  return [
    ...correctionFor(),
    heading(say('section.party')),
    statusList(partyStatus(context, formatters.translator)),
    ...asides,
  ]
}
