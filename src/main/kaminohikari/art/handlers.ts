import { refuse } from '@api/base/errors'
import { RAISES_SHOWN } from '@api/kaminohikari/rolls'
import type { artApi, ArtEntries, ArtOdds, ArtUse } from '@api/kaminohikari/art'
import { overwrite } from '@main/base/editing'
import type { Context, Handlers, View } from '@main/engine/context'
import { refuseLack } from '@main/play/roster/lack'
import { range } from '@rules/arithmetic'
import { artIn, artsOf, speedOf } from '@rules/kaminohikari/arts'
import { needOf } from '@rules/kaminohikari/attempt'
import { attunedIn } from '@rules/kaminohikari/effects'
import { chanceOf, spreadOf } from '@rules/kaminohikari/pool'
import { attuningTime, undertakingOf } from '@rules/kaminohikari/undertaking'
import { act, planAction } from '../combat/acting'
import { focusOf, inRounds, obstacleTo, subjectAnywhere } from '../combat/fighters'
import { contenderOf, contestChances } from '../rolls/throwing'
import { attuneTo, checkWorking, partIn, savePart } from '../sheet/parts'
import { personOf, recordOf, requireAble, type Person } from '../sheet/people'
import { partnersFor } from './combining'
import { perform, remember } from './performing'
import { artOf, isHarmless, planArt, requirePossible, type ArtPlan } from './plan'
import { othersAround, personAnywhere } from './targets'
import { abandon, begin, requireIdle } from './undertaking'

function requireOutOfRounds(view: View, plan: ArtPlan, { focused }: ArtUse): void {
  focusOf(plan.doer, focused)
  requirePossible(view, plan)
  if (plan.minutes > 0) requireIdle(plan.doer)
}

function useArt(context: Context, doer: Person, use: ArtUse): ArtEntries['art'][] {
  const [plan, fighter] = [planArt(context, doer, use), inRounds(context, doer.id)]
  context.about(`${doer.name}, ${plan.art.name}`)
  if (fighter) {
    // If it is carried over, it keeps the targets that it was declared at.
    act(context, fighter, { kind: 'art', ...use, targetIds: plan.targets.map(({ id }) => id) })
    return []
  }
  requireOutOfRounds(context, plan, use)
  if (plan.minutes === 0) return perform(context, plan)
  remember(context, doer.id, plan.art)
  begin(context, personOf(context, doer.id), plan.art.ref, plan.minutes)
  return []
}

function rollsOf({ art, raises, targets, hand, matches }: ArtPlan): ArtOdds['rolls'] {
  if (!hand) {
    return matches.map((match, index) => {
      const [{ mine, theirs }, target] = [match, targets[index]?.name ?? null]
      return { mine, theirs, target, need: null, chances: contestChances(match) }
    })
  }
  const spread = spreadOf(contenderOf(hand))
  const needWith = (more: number) => needOf(art.works.need, hand, raises + more)
  const chances = range(RAISES_SHOWN + 1).map((more) => chanceOf(spread, needWith(more).value))
  return [{ mine: hand, theirs: null, target: null, need: needWith(0), chances }]
}

function oddsOf(view: View, doer: Person, use: ArtUse): ArtOdds {
  const [plan, fighter] = [planArt(view, doer, use), inRounds(view, doer.id)]
  const { art, minutes, costs, damage, targets } = plan
  return {
    speed: fighter && speedOf(art),
    minutes,
    spends: costs.map(({ part: { name, count }, amount }) => ({ name, amount, held: count })),
    rolls: rollsOf(plan),
    damage,
    harmless: isHarmless(plan),
    targetIds: targets.map(({ id }) => id),
    partners: partnersFor(view, doer, art).map(({ id, name }) => ({ id, name })),
    obstacle: obstacleTo(() =>
      fighter
        ? planAction(view, fighter, { kind: 'art', ...use })
        : requireOutOfRounds(view, plan, use),
    ),
  }
}

/** The door of release 1. What nobody has described is still only counted, or timed. */
export function usePart(context: Context, { id, partId }: { id: string; partId: string }): void {
  const [person, ref] = [subjectAnywhere(context, id), { partId }]
  const part = partIn(person, partId)
  if (part.kind === 'ritual' && part.endsAt !== null) return abandon(context, person, ref)
  if (part.kind !== 'ofuda' && (part.kind !== 'ritual' || !person.sheetId))
    refuse('notUsable', { name: part.name })
  if (!artIn(person, ref)?.isGuessed)
    return void useArt(context, person, { art: ref, raises: 0, focused: false })
  if (part.kind === 'ritual') return begin(context, person, ref, part.minutes)
  requireAble(person)
  if (part.count === 0) refuseLack({ whose: person.name, name: part.name })
  const left = part.count - 1
  savePart(context, person, { ...part, count: left })
  recordOf(context, { kind: 'ofuda', who: person.name, name: part.name, left }, [person])
}

export const artHandlers: Handlers<typeof artApi> = {
  'art.list'(view, { id }) {
    const person = personOf(view, id)
    return artsOf(person).map((art) => ({
      ...art,
      undertaking: undertakingOf(person, art.ref) ?? null,
    }))
  },
  'art.targets'(view, input) {
    const doer = personAnywhere(view, input.id)
    return [doer, ...othersAround(view, doer)].map(({ id, name }) => ({ id, name }))
  },
  'art.odds': (view, { id, ...use }) => oddsOf(view, personAnywhere(view, id), use),

  'art.define'(context, { id, art: ref, changes }) {
    const person = subjectAnywhere(context, id)
    const art = artOf(person, ref)
    const works = overwrite(context, art.works, changes)
    checkWorking(context, art.name, works)
    remember(context, person.id, { ref, works })
  },
  'art.use': (context, { id, ...use }) => useArt(context, subjectAnywhere(context, id), use),

  'art.attune'(context, { id, partId }) {
    const person = subjectAnywhere(context, id)
    const part = partIn(person, partId)
    if (part.kind !== 'artifact' || part === attunedIn(person.build))
      refuse('notUsable', { name: part.name })
    if (inRounds(context, id)) refuse('artTooSlow', { name: part.name })
    requireIdle(person)
    attuneTo(context, person, null)
    begin(context, personOf(context, person.id), { partId }, attuningTime(part))
  },
  'art.abandon': (context, { id, art }) => abandon(context, subjectAnywhere(context, id), art),
}
