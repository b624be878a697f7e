import type { Named } from '@api/base/fields'
import type { Outcome } from '@api/play/encounter'
import type { Fate } from '@api/play/fight'
import type { Duration } from '@rules/effect'
import type { Phrasebook } from '@wording/base/phrase'
import { describeRoll } from '@wording/base/telling'
import type { Translator } from '@wording/base/translator'
import { bare, because, clauses, deed, type Speakers, type Voice } from '@wording/base/voice'
import { describeDuration } from '@wording/play/effect'
import { sideOf } from './road'

export const OUTCOMES: Phrasebook<Outcome> = {
  won: ['victory', 'победа'],
  fled: ['retreat', 'отступление'],
  lost: ['defeat', 'поражение'],
  resolved: ['that is behind you', 'всё позади'],
  cancelled: ['take it as never having happened', 'считайте, что этого не было'],
}

const FATES: Phrasebook<Fate | 'back'> = {
  unconscious: [
    '{who} {n, plural, one {falls} other {fall}} senseless',
    '{who} {n, plural, one {теряет} other {теряют}} сознание',
  ],
  dead: [
    '{who} {n, plural, one {dies} other {die}}',
    '{who} {n, plural, one {погибает} other {погибают}}',
  ],
  fled: [
    '{who} {n, plural, one {flees} other {flee}}',
    '{who} {n, plural, one {бежит} other {бегут}} с поля боя',
  ],
  surrendered: [
    '{who} {n, plural, one {surrenders} other {surrender}}',
    '{who} {n, plural, one {сдаётся} other {сдаются}}',
  ],
  back: [
    '{who} {n, plural, one {is} other {are}} back in the fight',
    '{who} {n, plural, one {возвращается} other {возвращаются}} в бой',
  ],
}

const PHRASES = {
  fight: ['a skirmish on the way', 'в пути — стычка'],
  other: ['an encounter on the way', 'в пути — встреча'],
  closed: ['it ends in {outcome}', 'исход — {outcome}'],
  resolved: ['the matter is settled', 'дело улажено'],
  reopened: ['it is not over yet', 'дело ещё не кончено'],
  joined: [
    '{names} {n, plural, one {joins} other {join}} the fight',
    'в бой {n, plural, one {вступает} other {вступают}} {names}',
  ],
  moved: ['{who} moves to {to}', '{who} переходит на {to}'],
  deadline: ['{name}: the time has come', '{name}: срок настал'],
  laid: [
    '{who} {n, plural, one {is} other {are}} under {what}',
    '{who} {n, plural, one {получает} other {получают}} эффект {what}',
  ],
  ended: [
    '{who} {n, plural, one {is} other {are}} no longer under {what}',
    '{who} больше не под эффектом {what}',
  ],
  wornOff: ['{what} wears off', 'эффект {what} заканчивается'],
} as const satisfies Phrasebook

/** `“Burning” for 2 rounds` */
export const lastingOf = (translator: Translator, name: string, lasts?: Duration): string =>
  clauses(
    [
      translator.word('quoted', { text: name }),
      lasts && lasts.kind !== 'never' && describeDuration(translator, lasts),
    ],
    ' ',
  )

export const effectOn = (who: string, what: string, isEnded = false) =>
  deed(who, isEnded ? PHRASES.ended : PHRASES.laid, { what })

export function happeningSpeakers({ translator, names }: Voice): Speakers {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const titled = (words: string, title: string) => because(words, names.agreed(title))
  const bearerOf = (bearer: Named) => bearer.name ?? sideOf(translator, bearer)
  return {
    roll: ({ label, roll }) => clauses([bare(label), describeRoll(translator, roll)], ': '),
    tableRolled: ({ table, text }) => names.agreed(text) || table,
    deadline: ({ name, filled: n, segments: max }) =>
      n < max
        ? `${bare(name)}: ${word('outOf', { n, max })}`
        : say('deadline', { name: bare(name) }),
    effectLaid: ({ bearer, name, lasts }) =>
      effectOn(bearerOf(bearer), lastingOf(translator, name, lasts)),
    effectEnded: ({ bearer, name }) =>
      bearer.name === null
        ? say('wornOff', { what: lastingOf(translator, name) })
        : effectOn(bearer.name, lastingOf(translator, name), true),

    encounter: ({ title, encounterKind, rating }) =>
      because(
        clauses([say(encounterKind), bare(names.agreed(title))], ': '),
        rating !== null && word('rating', { n: rating }),
      ),
    encounterClosed: ({ title, outcome }) =>
      titled(
        outcome === 'resolved'
          ? say('resolved')
          : outcome === 'cancelled'
            ? translator.say(OUTCOMES.cancelled)
            : say('closed', { outcome: translator.say(OUTCOMES[outcome]) }),
        title,
      ),
    encounterReopened: ({ title }) => titled(say('reopened'), title),

    joined: (entry) =>
      say('joined', {
        names: translator.list(names.counted(entry.names)),
        n: Math.min(entry.names.length, 2),
      }),
    moved: ({ who, to }) => ({
      words: say('moved', { who: names.short(who), to }),
      weight: 'passing',
    }),
    acted: ({ who, text }) => `${names.short(who)}: ${text}`,
    fate: ({ who, fate }) => deed(who, FATES[fate ?? 'back']),
  }
}
