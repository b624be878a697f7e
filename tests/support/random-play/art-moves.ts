import { artsOf } from '@rules/kaminohikari/arts'
import { DEFAULT_RULES } from '@rules/kaminohikari/house-rules'
import { AIMS } from '@rules/kaminohikari/location'
import { statsOf } from '@rules/kaminohikari/sheet'
import { undertakingsOf } from '@rules/kaminohikari/undertaking'

/** A way for an art to work, with any of its parts. */
export function anyWorking({ die, pick }, counterIds = []) {
  const lasts = () =>
    pick([
      { kind: 'rounds', rounds: die(3) },
      { kind: 'time', minutes: die(600) },
      { kind: 'rest' },
    ])
  return {
    roll: pick(['none', 'need', 'defence']),
    need: die(3),
    aim: pick(['self', 'other', 'party']),
    reach: pick([1, 30]),
    speed: die(8) - 1,
    counterId: pick([null, ...counterIds]),
    spends: die(2),
    die: pick([0, 2]),
    backlash: pick(['', '1d4']),
    upgrade: pick(['dice', 'damage', 'speed', 'duration']),
    conditions: pick([[], [], [{ kind: 'fear', rank: die(2), lasts: lasts() }]]),
    lasts: pick([null, lasts()]),
    modifiers: [
      { target: pick(['dice', 'need', 'attack', 'damage', 'defence']), value: die(3) - 2 },
    ],
  }
}

/** The random GM's techniques, magic and long work. */
export function artMoves({ heroes }, tools) {
  const { die, pick } = tools
  const among = (listOf) =>
    pick(heroes.flatMap((hero) => listOf(hero).map((each) => [hero, each]))) ?? [{ id: 'none' }, {}]
  const anyArt = () => {
    const [{ id }, { ref = { partId: 'none' } }] = among((hero) =>
      artsOf({ ...hero, stats: statsOf(hero, DEFAULT_RULES) }),
    )
    return { id, art: ref }
  }
  return {
    'art.define': () => ({ ...anyArt(), changes: anyWorking(tools) }),
    'art.use': () => ({ ...anyArt(), raises: die(2) - 1, aim: pick(AIMS) }),
    'art.attune'() {
      const [{ id }, part] = among(({ build }) =>
        build.parts.filter((each) => each.attuned === false),
      )
      return { id, partId: part.id ?? 'none' }
    },
    'art.abandon'() {
      const [{ id }, { partId = 'none', technique, making }] = among(undertakingsOf)
      return { id, art: { partId, technique, making } }
    },
    'character.letBleed': () => ({ id: among(({ state }) => state.bleeds)[0].id }),
  }
}

function withPart(call, part) {
  const { id } = call('character.create', { name: 'Latecomer' })
  return { id, partId: call('character.addPart', { id, part }).id }
}

export const ART_LEAD_UPS = {
  'art.attune': (call) => withPart(call, { kind: 'artifact', name: 'Bell' }),
  'art.abandon': (call) =>
    call('character.usePart', withPart(call, { kind: 'ritual', name: 'Rain' })),
}
