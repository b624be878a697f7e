import { ATTITUDES } from '@api/play/person'
import { QUEST_STATES } from '@api/play/quest'

/** The random GM's moves among people, factions, plans, quests and rumours. */
export function atlasMoves(state, { die, pick, idOf, newest, name, rename }) {
  const { places, people, factions, quests, rumours, zones, plan_steps: steps } = state
  const forces = state.groups.filter(({ kind }) => kind !== 'party')
  const maybe = (list) => pick(list)?.id ?? null
  const soon = () => state.campaign.now + 60 * die(30)
  const unsettled = steps.filter((step) => step.state === 'waiting' || step.state === 'due')
  const deeds = () =>
    [
      { kind: 'march', groupId: maybe(forces), placeId: maybe(places) },
      { kind: 'grow', zoneId: maybe(zones), hexes: die(2) },
      { kind: 'seize', placeId: maybe(places) },
      {
        kind: pick(['besiege', 'assault', 'relieve']),
        groupId: maybe(forces),
        placeId: maybe(state.holdings),
      },
      { kind: 'rumour', rumourId: maybe(rumours) },
    ].filter((deed) => !Object.values(deed).includes(null) && die(3) === 1)

  return {
    'person.create': () => ({
      name: name(),
      placeId: maybe(places),
      factionId: maybe(factions),
      texts: { public: name(), secret: name() },
    }),
    'person.edit': () => ({
      id: idOf(people),
      changes: pick([
        { attitude: pick(ATTITUDES) },
        { ties: [{ toId: idOf([...people, ...state.heroes]), label: name() }] },
      ]),
    }),
    'person.remove': () => ({ id: newest(people) }),
    'faction.create': () => ({ name: name(), forceIds: forces.slice(-1).map(({ id }) => id) }),
    'faction.edit': () => rename(factions),
    'faction.remove': () => ({ id: newest(factions) }),
    'plan.add': () => ({ factionId: idOf(factions), text: name(), at: soon(), deeds: deeds() }),
    'plan.edit': () => ({ id: idOf(steps), changes: pick([{ at: soon() }, { deeds: deeds() }]) }),
    'plan.carryOut': () => ({ id: idOf(unsettled) }),
    'plan.skip': () => ({ id: idOf(unsettled) }),
    'plan.remove': () => ({ id: newest(steps) }),
    'quest.create': () => ({
      name: name(),
      giverId: maybe(people),
      targetId: maybe(places),
      term: 60 * die(30),
      reward: { xp: die(9), coins: '2d6*10' },
    }),
    'quest.edit': () => ({
      id: idOf(quests),
      changes: pick([{ dueAt: soon() }, { goal: name() }]),
    }),
    'quest.setState': () => ({
      id: idOf(quests),
      state: pick([...QUEST_STATES, 'open']),
      openly: quests.length % 2 === 0,
    }),
    'quest.pay': () => ({ id: idOf(quests.filter(({ paid }) => !paid)) }),
    'quest.remove': () => ({ id: newest(quests) }),
    'rumour.create': () => ({
      name: name(),
      truth: die(2) === 1,
      targetId: maybe(places),
      afoot: die(3) > 1,
    }),
    'rumour.edit': () => ({ id: idOf(rumours), changes: { placeId: maybe(places) } }),
    'rumour.hear': () => ({ id: idOf(rumours.filter(({ heardAt }) => heardAt === null)) }),
    'rumour.remove': () => ({ id: newest(rumours) }),
  }
}
