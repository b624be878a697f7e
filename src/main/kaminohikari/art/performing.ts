import { readDice } from '@api/base/dice'
import { LIMITS } from '@api/base/fields'
import type { ArtEntries } from '@api/kaminohikari/art'
import type { Injury } from '@api/kaminohikari/wounds'
import type { Context } from '@main/engine/context'
import { layEffect } from '@main/play/effect/laying'
import { die } from '@rules/dice/expression'
import { backlashOf, lengthened, withWorking, type Art } from '@rules/kaminohikari/arts'
import { needOf } from '@rules/kaminohikari/attempt'
import { landing } from '@rules/kaminohikari/location'
import { undertakingOf, withUndertaking } from '@rules/kaminohikari/undertaking'
import { answerMiss } from '../combat/attack'
import { inRounds } from '../combat/fighters'
import { damageRollOf } from '../effect/damage'
import { makeContest, makeTrial } from '../rolls/throwing'
import { layCondition } from '../sheet/conditions'
import { partIn, savePart } from '../sheet/parts'
import { personOf, recordOf, savePerson, type Person } from '../sheet/people'
import { takeHit } from '../wounds/injury'
import type { ArtPlan } from './plan'

type Told = ArtEntries['art']

/** The first use settles a guess. */
export function remember(
  context: Context,
  id: string,
  { ref, works }: Pick<Art, 'ref' | 'works'>,
): void {
  const person = personOf(context, id)
  savePart(context, person, withWorking(partIn(person, ref.partId), ref, works))
}

/** Changes how many there are of an ofuda or a counter, and returns the new count. */
function addTo(context: Context, id: string, partId: string, by: number): number {
  const person = personOf(context, id)
  const part = partIn(person, partId)
  if (!('count' in part)) return 0
  const count = Math.min(LIMITS.amount, part.count + by)
  savePart(context, person, { ...part, count })
  return count
}

function pay(context: Context, { doer, art, costs }: ArtPlan): Told['spent'] {
  if (undertakingOf(doer, art.ref)) savePerson(context, doer, withUndertaking(doer, art.ref, null))
  if (art.isGuessed) remember(context, doer.id, art)
  return costs.map(({ part: { id, name }, amount }) => {
    return { name, amount, left: addTo(context, doer.id, id, -amount) }
  })
}

function rollBlow(
  context: Context,
  { doer, art, aim, damage }: ArtPlan,
  target: Person | undefined,
  keys: string,
) {
  const dice = damage && damageRollOf(damage)
  if (!dice) return null
  const subject = `${doer.name} → ${target?.name ?? art.name}`
  const place = (sides: number) =>
    context.dice.own(`${keys}location`, die(sides), { purpose: 'location', subject }).total
  const part = target && art.works.roll === 'defence' ? landing(aim, place) : null
  const roll = context.dice.own(`${keys}damage`, dice, { purpose: 'damage', subject })
  return { roll, damage: Math.max(0, roll.total), part, bleeds: art.works.cuts, note: '' }
}

function layOn(context: Context, { doer, art }: ArtPlan, target: Person): void {
  const { name, works } = art
  for (const { lasts, ...condition } of works.conditions)
    layCondition(context, target.id, {
      ...condition,
      ...(lasts && { lasts: lengthened(art, lasts) }),
    })
  if (!works.lasts) return
  // The effect's own entry would name a hidden doer.
  const quietly = doer.token?.hidden ?? false
  const how = { lasts: lengthened(art, works.lasts), source: doer.name, quietly }
  layEffect(context, target.id, { ...works, name, description: '' }, how)
}

function sufferBacklash(context: Context, { doer, art }: ArtPlan, keys: string): void {
  const dice = backlashOf(art)
  if (!dice) return
  const key = `${keys}backlash`
  const roll = context.dice.own(key, readDice(dice), { purpose: 'damage', subject: doer.name })
  const told = { kind: 'backlash', who: doer.name, name: art.name, roll } as const
  const blow = { damage: Math.max(0, roll.total), part: null, bleeds: false, note: '' }
  takeHit(context, doer.id, blow, {
    keys: `${key}/`,
    tell: (injury) => injury && recordOf(context, { ...told, injury }, [doer]),
  })
}

/** Pays for an art, rolls it and lets it take effect. The speed has been paid already. */
export function perform(context: Context, plan: ArtPlan, keys = ''): Told[] {
  const { doer, art, raises, aim, targets, partner, hand, matches } = plan
  const [told, missed]: [Told[], Person[]] = [[], []]
  const spent = pay(context, plan)
  if (partner)
    recordOf(context, { kind: 'acted', who: partner.name, text: `${art.name} (${doer.name})` }, [
      partner,
      doer,
    ])
  const thrower = { key: `${keys}roll`, subject: doer.name }
  const trial = hand && makeTrial(context, hand, needOf(art.works.need, hand, raises), thrower)
  const made = art.kind === 'making' && trial?.success !== false ? 1 + raises : 0
  if (made > 0) addTo(context, doer.id, art.ref.partId, made)

  const isEachApart = targets.length > 0 && (matches.length > 0 || plan.damage)
  for (const [index, those] of (isEachApart
    ? targets.map((each) => [each])
    : [targets]
  ).entries()) {
    const [own, match, [target]] = [
      index > 0 ? `${keys}${index + 1}/` : keys,
      matches[index],
      those,
    ]
    const contest =
      match && target
        ? makeContest(
            context,
            match,
            `${own}attack`,
            [doer.name, target.name],
            ['attack', 'defence'],
          )
        : null
    const success = contest ? contest.outcome === 'win' : (trial?.success ?? true)
    const blow = success ? rollBlow(context, plan, target, own) : null
    const tell = (injury: Injury | null) => {
      const entry: Told = {
        ...{
          who: doer.name,
          name: art.name,
          art: art.kind,
          targets: those.map(({ name }) => name),
          ...(aim !== 'anywhere' && { aim }),
        },
        ...(index === 0 ? { trial, spent, made } : { trial: null, spent: [], made: 0 }),
        ...{ contest, success, roll: blow?.roll ?? null, injury },
      }
      told.push(entry)
      recordOf(context, { kind: 'art', ...entry }, [doer, ...those])
    }
    if (target && success && (blow ?? contest))
      takeHit(context, target.id, blow, { keys: own, tell })
    else tell(null)
    if (success) for (const each of those) layOn(context, plan, each)
    else if (contest && target) missed.push(target)
  }

  if (!told.some(({ success }) => success)) sufferBacklash(context, plan, keys)
  for (const { id } of missed) {
    const attacker = inRounds(context, doer.id)
    if (attacker) answerMiss(context, id, attacker, `${keys}${id}/`)
  }
  return told
}
