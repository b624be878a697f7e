import { fightMoves } from './fight-moves'

export function tacticsMoves(state, tools) {
  const { die, pick, idOf, name } = tools
  const { moves, fightId, cast, hex } = fightMoves(state, tools)
  const effect = () => ({ name: name(), hpPerRound: '-1d4', attack: 2, rounds: pick([1, 2, null]) })
  const bearerOf = ({ bearerId }) => cast.find(({ id, heroId }) => bearerId === (heroId ?? id))
  const borne = pick(state.effects.filter(bearerOf))
  return {
    ...moves,
    'foe.setSheet': () => ({ id: idOf(state.foes), full: die(3) > 1 }),
    'hero.setMove': () => ({
      id: idOf(state.heroes),
      meansId: 'unarmed',
      move: pick([null, { attack: {}, dice: '1d4+1', effect: effect(), cost: { actions: 2 } }]),
    }),
    'tactics.next': () => ({ fightId }),
    'tactics.setAmbush': () => ({ fightId, ambush: die(2) === 1 }),
    'tactics.move': () => ({ id: idOf(cast), to: hex() }),
    'tactics.strike': () => ({
      id: idOf(cast),
      meansId: pick(['other', 'other', 'unarmed']),
      targetIds: [idOf(cast), idOf(cast)],
      move: {
        attack: pick([null, { modifier: 8 }]),
        dice: '2d6',
        save: { kind: 'halves', modifier: 12 },
        effect: effect(),
      },
    }),
    'tactics.act': () => ({ id: idOf(cast), text: name() }),
    'tactics.hide': () => ({ id: idOf(cast), observerIds: [] }),
    'tactics.noise': () => ({
      id: idOf(cast.filter(({ turn }) => turn.stealth !== null)),
      observerIds: [idOf(cast)],
    }),
    'tactics.adjust': () => ({ id: idOf(cast), changes: { boss: true, stealth: die(20) } }),
    'tactics.changeHp': () => ({ id: idOf(cast), by: die(20) - 15 }),
    'tactics.addEffect': () => ({ id: idOf(cast), effect: effect() }),
    'tactics.removeEffect': () => ({
      id: borne ? bearerOf(borne).id : 'none',
      effectId: borne?.id ?? 'none',
    }),
  }
}
