import type { Entry } from '@api/base/entries'
import type { Throw, Trial } from '@api/kaminohikari/rolls'
import { scoreOf } from '@rules/kaminohikari/pool'
import type { Phrasebook } from '@wording/base/phrase'
import type { Translator } from '@wording/base/translator'
import { bare, because, clauses, type Speakers, type Voice } from '@wording/base/voice'
import { jointCheckOf } from '@wording/story/voice/joint-check'

const PHRASES = {
  recovery: ['{who} tries to recover', '{who} пытается прийти в себя'],
  escape: ['{who} tries to break free', '{who} пытается вырваться'],
  fear: ['{who} fights down fear', '{who} борется со страхом'],
  concentration: ['{who} tries to keep concentration', '{who} пытается сохранить концентрацию'],
  groping: ['{who} moves blind', '{who} идёт вслепую'],
  waking: ['{who} fights off sleep', '{who} борется со сном'],
  none: ['no successes', 'ни одного успеха'],
  passed: ['{score}, {need} needed — it works', '{score}, нужно {need} — получается'],
  failed: ['{score}, {need} needed — it fails', '{score}, нужно {need} — не выходит'],
  contest: ['{who} and {opponent} contend', '{who} и {opponent} состязаются'],
  wins: ['{mine} to {theirs} — {who} prevails', '{mine} против {theirs} — верх берёт {who}'],
  tie: ['{mine} to {theirs} — a tie', '{mine} против {theirs} — ничья'],
  stake: ['the raises give: {stake}', 'подъёмы дают: {stake}'],
} as const satisfies Phrasebook

const scored = ({ successes, penalty }: Throw) => scoreOf(successes, penalty)

/** `3 successes, 2 needed — it works` */
export const outcomeOf = (translator: Translator, { thrown, need, success }: Trial): string =>
  translator.say(success ? PHRASES.passed : PHRASES.failed, {
    score:
      scored(thrown) > 0
        ? translator.word('successes', { n: scored(thrown) })
        : translator.say(PHRASES.none),
    need,
  })

type Attempt = Pick<Entry<'trial'>, 'who' | 'basis' | 'label'> & Partial<Entry<'trial'>> & Trial

export function rollSpeakers(voice: Voice): Speakers {
  const { translator, names } = voice
  const [say, { word }] = [translator.using(PHRASES), translator]
  const poolOf = ({ basis, label }: Pick<Attempt, 'basis' | 'label'>) =>
    clauses([word(`source.${basis}`), bare(label)], ' + ')
  const won = (stake = '') => stake && say('stake', { stake })

  function trialOf(trial: Attempt) {
    const { purpose = 'free', success, stake, thrown } = trial
    const who = names.short(trial.who)
    const opening = purpose === 'free' ? `${who}, ${poolOf(trial)}` : say(purpose, { who })
    const outcome = clauses([outcomeOf(translator, trial), success && won(stake)], '; ')
    return { words: `${opening}: ${outcome}`, hasSums: thrown.dice !== null }
  }

  return {
    trial: trialOf,
    groupTrial: ({ label, results }) =>
      jointCheckOf(
        voice,
        results.some((each) => each.label === label) ? '' : label,
        results.map((each) => ({ who: each.who, training: poolOf(each), isPassed: each.success })),
      ),
    contest({ throws, raises, outcome, purpose, stake, ...entry }) {
      const [who, opponent] = [names.short(entry.who), names.short(entry.opponent)]
      const [mine = 0, theirs = 0] = throws.at(-1)?.map(scored) ?? []
      const opening =
        purpose === 'free'
          ? because(say('contest', { who, opponent }), poolOf(entry))
          : say(purpose, { who })
      const result = say(outcome === 'tie' ? 'tie' : 'wins', {
        mine: raises > 0 ? `${mine} − ${raises}` : mine,
        theirs,
        who: outcome === 'win' ? who : opponent,
      })
      const words = clauses([`${opening}: ${result}`, outcome === 'win' && won(stake)], '; ')
      return { words, hasSums: true }
    },
  }
}
