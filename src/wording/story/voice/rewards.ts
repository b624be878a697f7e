import type { Entry } from '@api/base/entries'
import type { StoreName } from '@api/play/group'
import { groupName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import { bare, because, clauses, type Speakers, type Voice } from '@wording/base/voice'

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
  toParty: ['{common} for the party', 'партии — {common}'],
  undeclined: [
    '{n} experience {count, plural, one {} other {each }}for {whom}',
    '{count, plural, one {{whom} получает} other {{whom} получают по}} {n} опыта',
  ],
  gained: [
    'the {store, select, treasury {treasury gains} other {stores gain}} {amount}, which makes {n}',
    'в {store, select, treasury {казну} other {запас}} идёт {amount}, всего теперь {n}',
  ],
  spent: [
    'the {store, select, treasury {treasury is} other {stores are}} down by {amount}, which leaves {n}',
    'из {store, select, treasury {казны} other {запасов}} уходит {amount}, остаётся {n}',
  ],
  transferred: ['{amount} handed over to {to}', 'передано: {amount}, получатель — {to}'],
  held: ['the party has {things}', 'у партии {things}'],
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
  const count = Math.min(heroes.length, 2)
  const [phrase, forms] = datives.every(Boolean)
    ? [count > 1 ? PHRASES.toSome : PHRASES.toOne, datives]
    : [PHRASES.undeclined, heroes.map((name) => names.short(name))]
  return [translator.say(phrase, { whom: translator.list(forms), n, count })]
}

/** `Reward: 3 experience each, 25 coins, a halberd` */
export function rewardOf(voice: Voice, entries: Entry[]): string {
  const isShare = (entry: Entry) =>
    entry.kind === 'xpAwarded' && !voice.names.areEveryone(entry.heroes)
  const listed = (some: Entry[]) => some.flatMap((entry) => thingsIn(voice, entry))
  // What goes to the party must not read as a part of some hero's share.
  const common = clauses(listed(entries.filter((entry) => !isShare(entry))))
  const shares = listed(entries.filter(isShare))
  const rest =
    common && shares.length > 0 ? voice.translator.say(PHRASES.toParty, { common }) : common
  const things = clauses([...shares, rest], '; ')
  return things && voice.translator.say(PHRASES.reward, { things })
}

/** `The party has 24 rations and 390 coins` */
export function holdingsOf({ translator }: Voice, held: { store: StoreName; amount: number }[]) {
  const amounts = held.map(({ store, amount: n }) => translator.say(AMOUNTS[store], { n }))
  return held.length > 0 ? translator.say(PHRASES.held, { things: translator.list(amounts) }) : ''
}

export function rewardSpeakers(voice: Voice): Speakers {
  const { translator, names } = voice
  const say = translator.using(PHRASES)
  return {
    loot: (entry) => rewardOf(voice, [entry]),
    xpAwarded: (entry) => because(rewardOf(voice, [entry]), names.agreed(entry.reason)),
    stores({ store, change: { before, after }, reason }) {
      const amount = translator.say(AMOUNTS[store], { n: Math.abs(after - before) })
      const words = { amount: because(amount, names.agreed(reason)), n: after, store }
      return say(after > before ? 'gained' : 'spent', words)
    },
    transferred: ({ to, store, amount: n }) =>
      say('transferred', {
        amount: translator.say(AMOUNTS[store], { n }),
        to: groupName(translator, to),
      }),
  }
}
