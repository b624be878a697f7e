import type { Entry } from '@api/base/entries'
import type { StoreName } from '@api/play/group'
import { groupName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import { bare, because, type Speakers, type Voice } from '@wording/base/voice'

const AMOUNTS: Phrasebook<StoreName> = {
  treasury: [
    '{n, plural, one {# coin} other {# coins}}',
    '{n, plural, one {# монета} many {# монет} other {# монеты}}',
  ],
  rations: [
    '{n, plural, one {# ration} other {# rations}}',
    '{n, plural, one {# рацион} many {# рационов} other {# рациона}}',
  ],
  game: [
    '{n, plural, one {# portion} other {# portions}} of game',
    '{n, plural, one {# порция} many {# порций} other {# порции}} дичи',
  ],
  mixture: ['{n} g of mixture', '{n} г микстуры'],
}

const PHRASES = {
  reward: ['Reward: {things}', 'Награда: {things}'],
  toAll: ['{n} experience each', 'всем по {n} опыта'],
  toSome: ['{n} experience each for {whom}', '{whom} — по {n} опыта'],
  toOne: ['{n} experience for {whom}', '{whom} — {n} опыта'],
  gained: ['gained: {amount}, which makes {n}', 'приход: {amount}, теперь {n}'],
  spent: ['spent: {amount}, which leaves {n}', 'расход: {amount}, остаётся {n}'],
  transferred: ['{amount} handed over to {to}', 'передано: {amount}, получатель — {to}'],
} as const satisfies Phrasebook

function thingsIn({ translator, names }: Voice, entry: Entry): string[] {
  if (entry.kind === 'loot')
    return entry.items
      .map(bare)
      .map((text) => (/^\p{Lu}/u.test(text) ? translator.word('quoted', { text }) : text))
  if (entry.kind === 'stores')
    return [translator.say(AMOUNTS[entry.store], { n: entry.change.after - entry.change.before })]
  if (entry.kind !== 'xpAwarded') return []
  const { heroes, each: n } = entry
  if (names.areEveryone(heroes)) return [translator.say(PHRASES.toAll, { n })]
  const datives = heroes.map((name) => names.inCase(name, 'dative'))
  const whom = translator.list(
    datives.every(Boolean) ? datives : heroes.map((name) => names.short(name)),
  )
  return [translator.say(heroes.length > 1 ? PHRASES.toSome : PHRASES.toOne, { whom, n })]
}

/** `Reward: 3 experience each, 25 coins, a halberd` */
export function rewardOf(voice: Voice, entries: Entry[]): string {
  const things = entries.flatMap((entry) => thingsIn(voice, entry)).join(', ')
  return things && voice.translator.say(PHRASES.reward, { things })
}

export function rewardSpeakers(voice: Voice): Speakers {
  const { translator, names } = voice
  const say = translator.using(PHRASES)
  return {
    loot: (entry) => rewardOf(voice, [entry]),
    xpAwarded: (entry) => because(rewardOf(voice, [entry]), names.agreed(entry.reason)),
    stores({ store, change: { before, after }, reason }) {
      const amount = translator.say(AMOUNTS[store], { n: Math.abs(after - before) })
      const words = { amount: because(amount, names.agreed(reason)), n: after }
      return say(after > before ? 'gained' : 'spent', words)
    },
    transferred: ({ to, store, amount: n }) =>
      say('transferred', {
        amount: translator.say(AMOUNTS[store], { n }),
        to: groupName(translator, to),
      }),
  }
}
