import type { ConditionKind } from '@rules/kaminohikari/conditions'
import type { Phrase, Phrasebook } from '@wording/base/phrase'
import { because, clauses, deed, type Speakers, type Voice } from '@wording/base/voice'
import { describeDuration } from '@wording/play/effect'
import { effectOn, lastingOf } from '@wording/story/voice/happenings'
import { conditionName } from '../describe'

type Stock = Exclude<ConditionKind, 'own'>

const ONSETS: Phrasebook<Stock> = {
  blinded: [
    '{who} {n, plural, one {is} other {are}} blinded',
    '{who} {n, plural, one {слепнет} other {слепнут}}',
  ],
  dazed: [
    '{who} {n, plural, one {is} other {are}} dazed',
    '{who} {n, plural, one {получает} other {получают}} ошеломление',
  ],
  entangled: [
    '{who} {n, plural, one {is} other {are}} held fast',
    '{who} {n, plural, one {попадает} other {попадают}} в захват',
  ],
  tired: [
    '{who} {n, plural, one {grows} other {grow}} tired',
    '{who} {n, plural, one {устаёт} other {устают}}',
  ],
  higher: [
    '{who} {n, plural, one {takes} other {take}} the higher ground',
    '{who} {n, plural, one {занимает} other {занимают}} высоту',
  ],
  prone: [
    '{who} {n, plural, one {is} other {are}} knocked down',
    '{who} {n, plural, one {падает} other {падают}} на землю',
  ],
  stunned: [
    '{who} {n, plural, one {is} other {are}} stunned',
    '{who} {n, plural, one {получает} other {получают}} оглушение',
  ],
  fear: [
    '{who} {n, plural, one {is} other {are}} seized by fear',
    '{who} {n, plural, one {поддаётся} other {поддаются}} страху',
  ],
  asleep: [
    '{who} {n, plural, one {falls} other {fall}} asleep',
    '{who} {n, plural, one {засыпает} other {засыпают}}',
  ],
}

const ENDINGS: Phrasebook<Stock> = {
  blinded: [
    '{who} {n, plural, one {sees} other {see}} again',
    '{who} {n, plural, one {прозревает} other {прозревают}}',
  ],
  dazed: [
    '{who} {n, plural, one {shakes} other {shake}} off the daze',
    '{who} {n, plural, one {стряхивает} other {стряхивают}} ошеломление',
  ],
  entangled: [
    '{who} {n, plural, one {is} other {are}} free of the hold',
    '{who} {n, plural, one {освобождается} other {освобождаются}} из захвата',
  ],
  tired: [
    '{who} {n, plural, one {shakes} other {shake}} off the weariness',
    '{who} {n, plural, one {стряхивает} other {стряхивают}} усталость',
  ],
  higher: [
    '{who} {n, plural, one {loses} other {lose}} the higher ground',
    '{who} {n, plural, one {теряет} other {теряют}} высоту',
  ],
  prone: [
    '{who} {n, plural, one {is} other {are}} standing again',
    '{who} {n, plural, one {поднимается} other {поднимаются}} на ноги',
  ],
  stunned: [
    '{who} {n, plural, one {comes} other {come}} round',
    '{who} {n, plural, one {приходит} other {приходят}} в себя',
  ],
  fear: [
    '{who} {n, plural, one {masters} other {master}} the fear',
    '{who} {n, plural, one {справляется} other {справляются}} со страхом',
  ],
  asleep: [
    '{who} {n, plural, one {wakes} other {wake}}',
    '{who} {n, plural, one {просыпается} other {просыпаются}}',
  ],
}

const RANK: Phrase = ['rank {rank}', 'ранг {rank}']

export function conditionSpeakers({ translator, names }: Voice): Speakers {
  return {
    condition({ who, condition: kind, name, rank, ended, lasts }) {
      if (name || kind === 'own') {
        const called = conditionName(translator, { kind, name })
        return effectOn(who, lastingOf(translator, called, ended ? undefined : lasts), ended)
      }
      if (ended) return deed(who, ENDINGS[kind])
      const notes = clauses([
        kind === 'fear' && translator.say(RANK, { rank }),
        lasts && lasts.kind !== 'never' && describeDuration(translator, lasts),
      ])
      const words = translator.say(ONSETS[kind], { who: names.short(who), n: 1 })
      return notes ? because(words, notes) : deed(who, ONSETS[kind])
    },
  }
}
