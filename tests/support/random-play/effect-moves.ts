import { TARGETS as GEKOKUJO } from '@rules/gekokujo/stats'
import { TARGETS as KAMINOHIKARI } from '@rules/kaminohikari/stats'

/** The random GM's moves with effects. */
export function effectMoves(state, { die, pick, idOf }) {
  const targets = state.campaign.system === 'gekokujo' ? GEKOKUJO : KAMINOHIKARI
  const bearers = [state.heroes, state.heroes, state.groups, state.combatants, state.items]
  const bearer = () => idOf(pick(bearers.filter((each) => each.length > 0)))
  const effect = () => ({
    name: `Charm ${die(4)}`,
    modifiers: [1, 2].map(() => ({ target: pick(targets), value: die(5) - 3 })),
    damageDice: pick(['', '', '1d4']),
    eachRound: pick(['', '', '', '1', '-1d2']),
  })
  const lasts = () =>
    pick([
      { kind: 'rounds', rounds: die(20) },
      { kind: 'time', minutes: die(900) },
      { kind: 'rest' },
    ])

  return {
    'effect.lay': () => ({ ids: [bearer(), bearer()], effect: effect(), lasts: lasts() }),
    'effect.edit': () => ({
      id: idOf(state.effects),
      changes: pick([{ effect: effect() }, { lasts: lasts() }]),
    }),
    'effect.lift': () => ({ id: idOf(state.effects) }),
  }
}
