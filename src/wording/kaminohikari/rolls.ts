import type { RollEntries, rollsApi } from '@api/kaminohikari/rolls'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import type { Tellers, Translator } from '@wording/base/translator'
import { describeContest, describeTrial, listed } from './describe'

export const rollsSteps: Steps<typeof rollsApi> = {
  'pool.roll': ['Roll', 'Бросок'],
}

const PHRASES = {
  'for.recovery': ['to recover', 'прийти в себя'],
  'for.escape': ['to break free', 'вырваться'],
  'for.fear': ['against fear', 'против страха'],
  'for.concentration': ['to keep concentration', 'сохранить концентрацию'],
  'for.groping': ['to move blind', 'идти вслепую'],
  'for.waking': ['to stay awake', 'не заснуть'],
} as const satisfies Phrasebook

export function rollsTellers(translator: Translator): Tellers<keyof RollEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const attempt = ({ who, purpose, basis, label }: RollEntries['trial' | 'contest']) =>
    listed([
      who,
      purpose !== 'free' && say(`for.${purpose}`),
      listed([word(`source.${basis}`), label], ' + '),
    ])

  return {
    trial: (e) => [`${attempt(e)}: ${describeTrial(translator, e)}.`],
    contest: (e) => [`${attempt(e)} → ${e.opponent}: ${describeContest(translator, e)}.`],
  }
}
