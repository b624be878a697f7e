import { computed } from 'vue'
import { useAtlas } from './records'

/** All that names a record in one of its fields. What is tied to a place's people is tied to it. */
export function useTies(id: () => string) {
  const { lists } = useAtlas()
  return computed(() => {
    const [own, { places, people, quests, rumours }] = [id(), lists.value]
    const residents = people.filter(({ placeId }) => placeId === own)
    const ids = new Set<string | null>([own, ...residents.map((person) => person.id)])
    return {
      residents,
      members: people.filter(({ factionId }) => factionId === own),
      acquaintances: people.filter(({ ties }) => ties.some(({ toId }) => toId === own)),
      holdings: places.filter(({ factionId }) => factionId === own),
      questsGiven: quests.filter(({ giverId }) => ids.has(giverId)),
      questsLeading: quests.filter(
        ({ giverId, targetId }) => ids.has(targetId) && !ids.has(giverId),
      ),
      rumoursTold: rumours.filter(({ placeId }) => placeId === own),
      rumoursPointing: rumours.filter(
        ({ placeId, targetId }) => ids.has(targetId) && placeId !== own,
      ),
    }
  })
}
