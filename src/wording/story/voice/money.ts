import type { Named } from '@api/base/fields'
import { PARTY_ID } from '@api/play/group'
import type { Phrasebook } from '@wording/base/phrase'
import { because, objectOf, type Speakers, type Voice } from '@wording/base/voice'

const COINS = [
  '{n, plural, one {# coin} other {# coins}}',
  '{n, plural, one {# монету} many {# монет} other {# монеты}}',
] as const

const PHRASES = {
  gains: [`{who} gets ${COINS[0]}`, `{who} получает ${COINS[1]}`],
  spends: [`{who} spends ${COINS[0]}`, `{who} тратит ${COINS[1]}`],
  draws: [`{who} takes ${COINS[0]} from the treasury`, `{who} берёт из казны ${COINS[1]}`],
  share: [
    `{who} take ${COINS[0]} each from the treasury`,
    '{who} берут из казны по {n, plural, one {# монете} many {# монет} other {# монеты}}',
  ],
  deposits: [`{who} puts ${COINS[0]} in the treasury`, `{who} вносит в казну ${COINS[1]}`],
  hands: [`{who} hands ${COINS[0]} to {to}`, `{who} передаёт ${COINS[1]}, получатель — {to}`],
  handsThing: ['{who} hands {what} to {to}', '{who} передаёт {what}, получатель — {to}'],
} as const satisfies Phrasebook

export function moneySpeakers({ translator, names }: Voice): Speakers {
  const say = translator.using(PHRASES)
  const called = (...owners: Named[]) =>
    translator.list(owners.map(({ name }) => names.short(name ?? '')))
  return {
    purse: ({ hero, change: { before, after }, reason }) =>
      because(
        say(after > before ? 'gains' : 'spends', {
          who: names.short(hero),
          n: Math.abs(after - before),
        }),
        reason,
      ),
    coinsHanded({ from, to, each: n, reason }) {
      const words =
        from.id === PARTY_ID || to.length > 1
          ? say(to.length > 1 ? 'share' : 'draws', { who: called(...to), n })
          : say(to[0]?.id === PARTY_ID ? 'deposits' : 'hands', {
              who: called(from),
              to: called(...to),
              n,
            })
      return because(words, reason)
    },
    thingHanded: ({ from, to, thing, quantity }) =>
      say('handsThing', {
        who: names.short(from),
        to: names.short(to),
        what: objectOf(translator, 'thing', thing) + (quantity > 1 ? ` × ${quantity}` : ''),
      }),
  }
}
