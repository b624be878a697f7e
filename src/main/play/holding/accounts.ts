import type { Stop } from '@api/play/clock'
import { PARTY_ID } from '@api/play/group'
import type { Budget } from '@api/play/holding'
import { record } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { campaignOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { groups, holdings } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { nextWeek, weekMinutes } from '@rules/calendar/rhythm'
import { paydaysMet } from '@rules/crusade/stores'
import { eachWeek } from '../clock/rhythm'
import { isPlaced, named, recordFor, type Group } from '../group/groups'
import { headsOnRoll } from '../group/roll'
import { coinsOf, moveCoins } from '../money/coins'
import { report } from '../report/filing'
import { allHoldings, stockHolding } from './holdings'

/** Only the players' holdings are reckoned with, and a siege cuts off all. */
export const yieldsOf = ({ owner, besiegedAt, income, harvest }: Row<typeof holdings>) =>
  owner === 'ours' && besiegedAt === null ? { income, harvest } : { income: 0, harvest: 0 }

const hiredSquads = ({ rows }: View) =>
  rows.list(groups, { kind: 'squad' }).filter(({ pay }) => pay > 0)

const payrollOf = (view: View) =>
  hiredSquads(view).map((squad) => {
    const heads = headsOnRoll(view, squad)
    return { squad, heads, amount: squad.pay * heads }
  })

export function budgetOf(view: View): Budget {
  const { calendar, now } = campaignOf(view)
  const wages = payrollOf(view).map(({ squad, ...wage }) => ({ id: squad.id, ...wage }))
  const week = {
    treasury: coinsOf(view, PARTY_ID),
    income: sum(view.rows.list(holdings).map((holding) => yieldsOf(holding).income)),
    pay: sum(wages.map(({ amount }) => amount)),
  }
  const [nextAt, met] = [nextWeek(calendar, now), paydaysMet(week)]
  const shortAt = met === null ? null : nextAt + met * weekMinutes(calendar)
  return { ...week, wages, nextAt, shortAt }
}

function collect(context: Context): number {
  const incomes = allHoldings(context).map((holding) => {
    const { income, harvest } = yieldsOf(holding)
    const why = { cause: 'income', note: holding.name } as const
    moveCoins(context, { from: null, to: PARTY_ID, amount: income, why })
    stockHolding(context, holding.id, { by: harvest, reason: '', harvest: true })
    return income
  })
  return sum(incomes)
}

function reportUnpaid(context: Context, squad: Group, amount: number): Stop[] {
  const entry = { kind: 'unpaid', group: named(squad), amount } as const
  if (isPlaced(squad)) return [report(context, squad, entry, 'secret')]
  recordFor(context, squad, entry)
  return [{ reason: 'reported', groupId: squad.id, told: [entry] }]
}

/** The income comes in first. A squad is paid in full or not at all, and no debt is kept. */
function settleWeek(context: Context): Stop[] {
  const income = collect(context)
  const unpaid: [Group, number][] = []
  let pay = 0
  for (const { squad, amount } of payrollOf(context)) {
    if (amount > coinsOf(context, PARTY_ID)) {
      unpaid.push([squad, amount])
      continue
    }
    const why = { cause: 'pay', note: squad.name ?? '' } as const
    moveCoins(context, { from: PARTY_ID, to: null, amount, why })
    pay += amount
  }
  if (income + pay > 0) record(context, { kind: 'payday', income, pay }, { groupId: PARTY_ID })
  return unpaid.flatMap((wage) => reportUnpaid(context, ...wage))
}

export const weeklyAccounts = eachWeek(
  settleWeek,
  (view) => view.rows.count(holdings, { owner: 'ours' }) > 0 || hiredSquads(view).length > 0,
)
