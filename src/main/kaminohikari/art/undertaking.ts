import { refuse } from '@api/base/errors'
import type { ArtEntries } from '@api/kaminohikari/art'
import type { Stop } from '@api/play/clock'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { artIn } from '@rules/kaminohikari/arts'
import { has } from '@rules/kaminohikari/conditions'
import { undertakingOf, undertakingsOf, withUndertaking } from '@rules/kaminohikari/undertaking'
import type { ArtRef, Undertaking } from '@rules/kaminohikari/working'
import { characters } from '../sheet/characters'
import { attuneTo, partIn } from '../sheet/parts'
import { personOf, recordOf, requireAble, savePerson, type Person } from '../sheet/people'

const nameOfWork = (person: Person, { partId, technique }: ArtRef): string =>
  technique ?? partIn(person, partId).name

function recordStage(
  context: Context,
  person: Person,
  undertaking: Undertaking,
  stage: ArtEntries['undertaking']['stage'],
): void {
  const { partId, making, began, endsAt } = undertaking
  const { kind } = partIn(person, partId)
  const told = {
    who: person.name,
    name: nameOfWork(person, undertaking),
    stage,
    minutes: endsAt - began,
  }
  const work = kind === 'artifact' ? 'attuning' : making ? 'making' : 'art'
  recordOf(
    context,
    kind === 'ritual' ? { kind, ...told } : { kind: 'undertaking', work, ...told },
    [person],
  )
}

/** Nothing is paid until it takes effect, so giving it up costs only the time. */
export function begin(context: Context, person: Person, art: ArtRef, minutes: number): void {
  requireAble(person)
  if (!person.sheetId) refuse('artTooSlow', { name: nameOfWork(person, art) })
  const began = nowOf(context)
  const undertaking = { ...art, began, endsAt: began + minutes, ready: false }
  savePerson(context, person, withUndertaking(person, art, undertaking))
  recordStage(context, person, undertaking, 'begun')
}

/** A hero does one long thing at a time. */
export function requireIdle(person: Person): void {
  const work = undertakingsOf(person).find(({ ready }) => !ready)
  if (work) refuse('artUnderWay', { who: person.name, name: nameOfWork(person, work) })
}

/** Attuning asks only that the artifact be worn, so it is no work. */
export const workInHand = (view: View, person: Person): { name: string; minutes: number }[] =>
  undertakingsOf(person)
    .filter(({ ready, partId }) => !ready && partIn(person, partId).kind !== 'artifact')
    .map((work) => ({
      name: nameOfWork(person, work),
      minutes: Math.max(0, work.endsAt - nowOf(view)),
    }))

export function abandon(context: Context, person: Person, art: ArtRef): void {
  const undertaking = undertakingOf(person, art) ?? refuse('notFound', { id: art.partId })
  savePerson(context, person, withUndertaking(person, art, null))
  recordStage(context, person, undertaking, 'abandoned')
}

const underWay = ({ rows }: View) =>
  rows
    .list(characters)
    .flatMap((row) => undertakingsOf(row).map((undertaking) => ({ ...undertaking, row })))
    .filter(({ ready }) => !ready)

const isBroken = ({ row }: ReturnType<typeof underWay>[number]): boolean =>
  row.status === 'retired' || row.state.dying || has(row.state, 'asleep')

export const undertakingEnds = (view: View): number[] =>
  underWay(view).map((each) => (isBroken(each) ? nowOf(view) : each.endsAt))

/** An art then waits for its roll. A ritual that nobody has described has none. */
function complete(context: Context, person: Person, undertaking: Undertaking): Stop {
  const [{ kind }, art] = [partIn(person, undertaking.partId), artIn(person, undertaking)]
  const waits = art !== undefined && !art.isGuessed
  const next = waits ? { ...undertaking, ready: true } : null
  savePerson(context, person, withUndertaking(person, undertaking, next))
  if (kind === 'artifact') attuneTo(context, personOf(context, person.id), undertaking.partId)
  if (!waits) recordStage(context, person, undertaking, 'complete')
  const subject = nameOfWork(person, undertaking)
  if (waits) return { reason: 'ready', subject }
  return { reason: kind === 'ritual' ? 'ritual' : 'attuned', subject }
}

export const passUndertakings = (context: Context): Stop[] =>
  underWay(context).flatMap((each): Stop[] => {
    const { row, ...undertaking } = each
    const person = personOf(context, row.id)
    if (isBroken(each)) {
      abandon(context, person, undertaking)
      return [{ reason: 'abandoned', subject: nameOfWork(person, undertaking) }]
    }
    return undertaking.endsAt <= nowOf(context) ? [complete(context, person, undertaking)] : []
  })
