import type { Entry } from '@api/base/entries'
import { block, bold, list, paragraph, type Blocks } from '@formats/document/tree'
import type { QueryContext, View } from '@main/engine/context'
import { chronicle, encounters } from '@main/store/schema'
import { bare, clauses, type Said } from '@wording/base/voice'
import { FRAME_PHRASES } from '@wording/story/voice/frames'
import { OUTCOMES } from '@wording/story/voice/happenings'
import { capitalised, finished, Narrator } from '@wording/story/voice/narrator'
import { rewardOf } from '@wording/story/voice/rewards'
import { encounterName } from '@wording/world/event'
import { knownFactsOf } from '../../player/encounters'
import { openEntry } from '../../player/entries'
import { publicNotesOf } from '../../player/prose'
import type { Told } from '../journey'
import { isReward } from '../sections'
import { passageOf, sumsOf, type Speech } from './prose'

/** The heading and the ending say all that these do. */
const FRAMING: Entry['kind'][] = [
  'encounter',
  'fightBegan',
  'rerated',
  'encounterClosed',
  'encounterReopened',
]

/** No more details than this stay in the open. */
const FEW = 2

export function titleOf(view: View, { translator, names }: Speech, id: string): string {
  const encounter = view.rows.get(encounters, id)
  const { title } = knownFactsOf(view, encounter)
  return bare(names.agreed(encounterName(translator, title, encounter.kind)))
}

/** The round of each of a fight's entries, since an earlier post may have told how it began. */
function roundsIn({ rows, game }: View, encounterId: string): Map<string, number> {
  let round = 0
  return new Map(
    rows.list(chronicle, { encounterId }).map((line) => {
      if ('round' in line.entry && openEntry(game, line)) round = line.entry.round
      return [line.id, round]
    }),
  )
}

/** A fight on the board is told by rounds and ends in its outcome; any other opens with it. */
export function fightOf(view: QueryContext, speech: Speech, id: string, untold: Told[]): Blocks {
  const { translator } = speech
  const encounter = view.rows.get(encounters, id)
  const { title, rating } = knownFactsOf(view, encounter)
  const lines = translator.vocabulary.voice.amended?.(untold) ?? untold
  const entries = lines.map(({ entry }) => entry)
  const ending = entries.findLast(({ kind }) => /^encounter(Closed|Reopened)$/.test(kind))
  const isOver = ending?.kind === 'encounterClosed'
  const outcome =
    isOver && ending.outcome !== 'resolved' && translator.say(OUTCOMES[ending.outcome])
  const reward = rewardOf(speech, entries.filter(isReward))

  const narrator = new Narrator(speech, [title])
  const deeds = lines.filter(({ entry }) => !FRAMING.includes(entry.kind) && !isReward(entry))
  const roundOf = roundsIn(view, id)
  const rounds = Map.groupBy(
    deeds.filter(({ entry }) => !('round' in entry)),
    (line) => roundOf.get(line.id) ?? 0,
  )
  const keeps = ({ weight }: Said) => !isOver || weight !== 'passing'
  const told = [...rounds].map(([round, some]) => ({ round, said: narrator.tell(some, keeps) }))
  const details = told.flatMap(({ said }) => said.filter(({ weight }) => weight === 'detail'))
  const passages = told.flatMap(({ round, said }) => {
    const open = said.filter(({ weight }) => weight !== 'detail')
    const lead = round > 0 ? [bold(finished(translator.word('round', { n: round })))] : []
    return (open.length > 0 && passageOf(lead, open)) || []
  })

  const last = deeds.at(-1)
  const turn =
    !isOver && last && 'round' in last.entry
      ? [
          finished(translator.say(FRAME_PHRASES.goesOn, { n: last.entry.round })),
          ...narrator.tell([last]).map(({ text }) => text),
        ]
      : []
  const isEndFirst = passages.length === 0
  const heading = clauses(
    [
      rating ? `, ${translator.word('rating', { n: rating })}` : '',
      isEndFirst && outcome && ` — ${outcome}`,
    ],
    '',
  )
  const name = titleOf(view, speech, id)
  const closing = [!isEndFirst && outcome, reward].flatMap((each) => (each ? finished(each) : []))
  const offers = list(details.map(({ text }) => [text]))
  const begins = entries.some(({ kind }) => kind === 'encounter')
  return [
    ...(begins ? publicNotesOf(view, encounter.preparedId ?? id) : []),
    paragraph(
      bold(heading ? capitalised(name) : finished(name)),
      heading && `${heading}.`,
      isEndFirst && closing.length > 0 && ` ${closing.join(' ')}`,
    ),
    ...passages,
    isOver && details.length > FEW ? block('spoiler', [offers]) : offers,
    !isEndFirst && closing.length > 0 && paragraph(closing.join(' ')),
    turn.length > 0 && paragraph(turn.join(' ')),
    ...sumsOf(speech, narrator),
  ]
}
