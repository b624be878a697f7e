import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import { LIMITS } from '@api/base/fields'
import { record, siteKey } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { groups } from '@main/store/schema'
import { strengthOf, type Muster } from '@rules/crusade/skirmish'
import { isPlaced, named, type Group } from './groups'

type Heads = Pick<Group, 'headcount' | 'strength' | 'muster'>

export const musterOf = ({ muster, headcount, strength }: Heads): Muster =>
  muster ?? { headcount, strength }

/** A force that the GM never gave a number has lost nobody. */
export const isWipedOut = ({ muster, headcount }: Heads): boolean =>
  headcount === 0 && muster !== null

/** Without the house rules, a force that the GM has taken every head from still marches and is met. */
export const isInPlay = (group: Group): boolean =>
  !isWipedOut(group) || (!group.halted && group.strength > 0)

/** How a force stands with that many heads. More than its full number are its new full number. */
export function withHeads(view: View, force: Heads, headcount: number, full = musterOf(force)) {
  const follows = rulesOf(view).strengthFollowsLosses
  const isFull = headcount >= full.headcount
  const followed = isFull ? full.strength : strengthOf(headcount, full)
  return { headcount, strength: follows ? followed : force.strength, muster: isFull ? null : full }
}

function write(context: Context, group: Group, entry: Entry, encounterId: string | null): void {
  const site = isPlaced(group) ? siteKey(context, group) : null
  record(context, entry, { groupId: group.id, site, encounterId, secret: group.kind !== 'party' })
}

function shift(context: Context, id: string, by: number) {
  const group = context.rows.get(groups, id)
  const headcount = { before: group.headcount, after: Math.max(0, group.headcount + by) }
  const change = headcount.after - headcount.before
  if (change === 0) return { group, headcount, change }
  const heads = withHeads(context, group, headcount.after)
  const isGone = isWipedOut(heads) && rulesOf(context).strengthFollowsLosses
  context.rows.update(groups, id, { ...heads, ...(isGone && { halted: true }) })
  return { group, headcount, change }
}

/** Takes losses or recruits, with their entry, and returns by how much the number changed. */
export function changeHeads(
  context: Context,
  { id }: { id: string },
  by: number,
  why: string | { ofHunger: true },
  encounterId: string | null = null,
): number {
  const { group, headcount, change } = shift(context, id, by)
  const kind = by < 0 ? 'lost' : 'recruited'
  const cause = typeof why === 'string' ? { reason: why } : { reason: '', ...why }
  if (change !== 0)
    write(context, group, { kind, group: named(group), headcount, ...cause }, encounterId)
  return change
}

/** Gives back the dead of a fight that is taken back. */
export function returnHeads(context: Context, id: string, by: number, encounterId: string): void {
  const { group, headcount, change } = shift(context, id, by)
  const entry = { group: named(group), headcount, returned: true }
  if (change !== 0) write(context, group, { kind: 'mustered', ...entry }, encounterId)
}

type Typed = Partial<
  Record<'headcount' | 'strength' | 'fullHeadcount' | 'fullStrength', number | undefined>
>

/** The full strength that leaves a force of that many heads with this one. */
const fullStrengthFor = (strength: number, heads: number, fullHeads: number): number =>
  heads === 0 ? strength : Math.min(LIMITS.level, Math.round((strength * fullHeads) / heads))

/** The GM's own figures stand, and those that they left alone follow them. */
export function editHeads(context: Context, id: string, typed: Typed): void {
  if (Object.values<number | undefined>(typed).every((figure) => figure === undefined)) return
  const group = context.rows.get(groups, id)
  const { headcount = group.headcount } = typed
  const { fullHeadcount = Math.max(headcount, group.muster?.headcount ?? 0) } = typed
  if (fullHeadcount < headcount) refuse('belowHeadcount', { headcount })
  const implied =
    typed.strength === undefined
      ? musterOf(group).strength
      : fullStrengthFor(typed.strength, headcount, fullHeadcount)
  const full = { headcount: fullHeadcount, strength: typed.fullStrength ?? implied }
  const heads = withHeads(context, group, headcount, full)
  const strength = typed.strength ?? (heads.muster ? undefined : typed.fullStrength)

  for (const field of ['headcount', 'strength'] as const) {
    if (typed[field] !== undefined) context.assume(field, group[field])
  }
  context.rows.update(groups, id, { ...heads, strength: strength ?? heads.strength })
  if (headcount === group.headcount) return
  const entry = { group: named(group), headcount: { before: group.headcount, after: headcount } }
  write(context, group, { kind: 'mustered', ...entry, returned: false }, null)
}

/** A part of a force, as worn as the whole. Where strength follows heads, it takes its share. */
export function partOf(view: View, whole: Heads, headcount: number): Heads {
  const full = musterOf(whole)
  const share = (of: number) => Math.round((of * headcount) / Math.max(1, whole.headcount))
  const shared = Math.max(Math.sign(full.strength), share(full.strength))
  const strength = rulesOf(view).strengthFollowsLosses ? shared : full.strength
  return withHeads(view, whole, headcount, { headcount: share(full.headcount), strength })
}

/** What stays when a part has left, so that joining them again makes the whole. */
export function restOf(view: View, whole: Heads, part: Heads): Heads {
  const [full, gone] = [musterOf(whole), musterOf(part)]
  const left = Math.max(Math.sign(full.strength), full.strength - gone.strength)
  const strength = rulesOf(view).strengthFollowsLosses ? left : full.strength
  const rest = { headcount: full.headcount - gone.headcount, strength }
  return withHeads(view, whole, whole.headcount - part.headcount, rest)
}

/** Unless it follows heads, strength is the greater of the two: the texts give no way to add it. */
export function joined(view: View, a: Heads, b: Heads): Heads {
  const [one, other] = [musterOf(a), musterOf(b)]
  const strength = rulesOf(view).strengthFollowsLosses
    ? Math.min(LIMITS.level, one.strength + other.strength)
    : Math.max(one.strength, other.strength)
  const stronger = a.strength > b.strength ? a : b
  const full = { headcount: one.headcount + other.headcount, strength }
  return withHeads(view, stronger, a.headcount + b.headcount, full)
}
