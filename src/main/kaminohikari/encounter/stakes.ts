import type { Game } from '@main/engine/context'
import { range } from '@rules/arithmetic'
import { partsOf, type Character, type Part, type State } from '@rules/kaminohikari/character'
import type { Wound } from '@rules/kaminohikari/wounds'
import { under, type Stakes } from '@rules/stakes'
import { characters } from '../sheet/characters'

const byId = (kind: string, list: { id: string }[]) =>
  Object.fromEntries(list.map((each) => [`${kind}/${each.id}`, each]))

/** Wounds have no ids, so like ones are counted. */
const woundKey = (wound: Wound) => `wound/${JSON.stringify(wound)}`

function stakesOf({ build, state }: Character): Stakes {
  const { wounds, bleeds, conditions, bloodLoss, dying, doomed, felledBy } = state
  const alike = [...Map.groupBy(wounds, woundKey)].map(([key, all]) => [key, all.length] as const)
  const counts = build.parts.flatMap((part) =>
    'count' in part ? [[`part/${part.id}`, part.count] as const] : [],
  )
  const grips = partsOf(build, 'weapon').flatMap(({ id, inHand, broken = false }) => [
    [`inHand/${id}`, inHand] as const,
    [`broken/${id}`, broken] as const,
  ])
  return {
    losses: { bloodLoss, ...Object.fromEntries(alike) },
    stocks: { bandages: build.bandages, ...Object.fromEntries(counts) },
    marks: {
      dying,
      doomed,
      felledBy,
      ...Object.fromEntries(grips),
      ...byId('bleed', bleeds),
      ...byId('condition', conditions),
    },
  }
}

/** Those that stay keep their order. */
function woundsWith(wounds: Wound[], losses: Stakes['losses']): Wound[] {
  const left = { ...losses }
  const kept = wounds.filter((wound) => {
    const count = left[woundKey(wound)] ?? 0
    left[woundKey(wound)] = count - 1
    return count > 0
  })
  const back = under('wound', left).flatMap(([wound, count]) =>
    range(Math.max(0, count)).map(() => JSON.parse(wound) as Wound),
  )
  return [...kept, ...back]
}

function weaponWith({ broken, ...weapon }: Part<'weapon'>, marks: Stakes['marks']): Part {
  const inHand = marks[`inHand/${weapon.id}`] !== false
  return { ...weapon, inHand, ...(marks[`broken/${weapon.id}`] === true && { broken: true }) }
}

function characterWith({ build, state }: Character, { losses, stocks, marks }: Stakes): Character {
  const listOf = (kind: string) => under(kind, marks).map(([, each]) => each)
  const parts = build.parts.map((part) => {
    if (part.kind === 'weapon') return weaponWith(part, marks)
    return 'count' in part ? { ...part, count: stocks[`part/${part.id}`] ?? 0 } : part
  })
  return {
    build: { ...build, parts, bandages: stocks.bandages ?? 0 },
    state: {
      ...state,
      wounds: woundsWith(state.wounds, losses),
      bloodLoss: losses.bloodLoss ?? 0,
      dying: Boolean(marks.dying),
      doomed: Boolean(marks.doomed),
      felledBy: marks.felledBy as State['felledBy'],
      bleeds: listOf('bleed') as State['bleeds'],
      conditions: listOf('condition') as State['conditions'],
    },
  }
}

export const stakes: Game['stakes'] = {
  of({ rows }, id) {
    const character = rows.find(characters, id)
    return character && stakesOf(character)
  },
  put: ({ rows }, id, given) =>
    rows.update(characters, id, characterWith(rows.get(characters, id), given)),
}
