import type { RollEntries, rollsApi } from '@api/kaminohikari/rolls'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'
import { describeContest, describeTrial, listed } from './describe'

export const rollsSteps: Steps<typeof rollsApi> = {
  'pool.roll': ['Roll', 'Бросок'],
  'pool.group': ['Roll for several heroes', 'Общая проверка'],
}

const PHRASES = {
  'for.recovery': ['to recover', 'прийти в себя'],
  'for.escape': ['to break free', 'вырваться'],
  'for.fear': ['against fear', 'против страха'],
  'for.concentration': ['to keep concentration', 'сохранить концентрацию'],
  'for.groping': ['to move blind', 'идти вслепую'],
  'for.waking': ['to stay awake', 'не заснуть'],
  joint: ['A joint check{label}.', 'Общая проверка{label}.'],
  won: ['The raises give: {stake}', 'Подъёмы дают: {stake}'],
  lost: ['The raises were for: {stake}', 'Подъёмы заявлены на: {stake}'],
} as const satisfies Phrasebook

export function rollsTellers(translator: Translator): Tellers<keyof RollEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const staked = (stake: string | undefined, isWon: boolean) =>
    stake ? sentence(say(isWon ? 'won' : 'lost', { stake })) : null
  const attempt = ({
    who,
    purpose,
    basis,
    label,
  }: Pick<RollEntries['trial'], 'who' | 'purpose' | 'basis' | 'label'>) =>
    listed([
      who,
      purpose !== 'free' && say(`for.${purpose}`),
      listed([word(`source.${basis}`), label], ' + '),
    ])

  return {
    trial: (e) => [`${attempt(e)}: ${describeTrial(translator, e)}.`, staked(e.stake, e.success)],
    contest: (e) => [
      `${attempt(e)} → ${e.opponent}: ${describeContest(translator, e)}.`,
      staked(e.stake, e.outcome === 'win'),
    ],
    groupTrial: ({ label, results }) => [
      say('joint', { label: label && ` ${word('quoted', { text: label })}` }),
      ...results.map(
        (each) => `${attempt({ ...each, purpose: 'free' })}: ${describeTrial(translator, each)}.`,
      ),
    ],
  }
}
