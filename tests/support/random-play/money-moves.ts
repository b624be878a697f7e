/** The random GM's moves with coins. */
export function moneyMoves({ groups, heroes }, { die, pick, idOf, name }) {
  const owners = [...groups, ...heroes.filter(({ status }) => status !== 'foe')]
  return {
    'money.adjust': () => ({
      accountId: pick(['party', idOf(owners)]),
      by: die(300) - 40,
      reason: name(),
    }),
    'money.hand': () => ({
      fromId: pick(['party', idOf(owners)]),
      toId: idOf(owners),
      amount: die(9),
    }),
    'money.share': () => ({ each: die(3) }),
  }
}

const fillTreasury = (call) => call('money.adjust', { accountId: 'party', by: 500 })

export const MONEY_LEAD_UPS = { 'money.hand': fillTreasury, 'money.share': fillTreasury }
