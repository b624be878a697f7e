import { computed } from 'vue'
import { QUEST_STATES } from '@api/play/quest'
import type { Place } from '@api/world/place'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { dangerOf } from '@renderer/world/map/land'
import { sameHex } from '@rules/hex/grid'
import { personChip, questChip, rumourChip, type Chip } from './chips'
import { useAtlas, type Shelf } from './records'
import { t } from './texts'

export interface Listed {
  id: string
  name: string
  hex?: string
  heading: string
  /** Stands at the end of the heading. */
  aside?: string
  chip?: Chip | undefined
  /** Further words that it is found by. */
  words?: string
}

const byName = <Named extends { name: string }>(list: Named[]) =>
  list.toSorted((a, b) => translator.compare(a.name, b.name))

/** Those with no heading of their own come last. */
const underHeadings = (list: Listed[], none: string) =>
  byName(list)
    .sort(
      (a, b) => Number(!a.heading) - Number(!b.heading) || translator.compare(a.heading, b.heading),
    )
    .map((each) => ({ ...each, heading: each.heading || none }))

/** A shelf as its list shows it, in order. */
export function useListing(shelf: () => Shelf) {
  const [campaign, { lists, steps, looseNotes, nameOf, hexOf }] = [useCampaign(), useAtlas()]
  const { data: settings } = useQuery('atlas.settings', () =>
    shelf() === 'places' ? {} : undefined,
  )

  const { data: sites } = useQuery('room.sites', () => (shelf() === 'places' ? {} : undefined))
  const cleared = computed(
    () =>
      new Set(sites.value?.flatMap((site) => (site.cleared === site.rooms ? site.placeId : []))),
  )

  function placeChip({ id, mapId, hex, renown }: Place, isKnown = true): Chip | undefined {
    const { party } = campaign
    if (party.mapId === mapId && party.hex && sameHex(party.hex, hex))
      return { text: t('partyHere'), tone: 'warn' }
    if (cleared.value.has(id)) return { text: t('cleared'), tone: 'good' }
    if (renown === 'hidden') return { text: t('secret'), tone: 'quiet' }
    if (renown === 'heardOf') return { text: t('heardOf'), tone: 'ally' }
    return isKnown ? undefined : { text: t('inFog'), tone: 'quiet' }
  }

  function places(): Listed[] {
    const settingOf = new Map(settings.value?.map((each) => [each.id, each]))
    const onMaps = Map.groupBy(campaign.places, ({ mapId }) => mapId)
    const keyed = campaign.maps.flatMap((map) => {
      const inZones = Map.groupBy(
        onMaps.get(map.id) ?? [],
        ({ id }) => settingOf.get(id)?.zoneId ?? null,
      )
      return [...campaign.zones, undefined].flatMap((zone) => {
        const heading = [(onMaps.size > 1 || !zone) && map.name, zone?.name]
          .filter(Boolean)
          .join(' · ')
        const aside = zone ? dangerOf(zone) : ''
        return (inZones.get(zone?.id ?? null) ?? [])
          .map((place) => ({
            ...{ id: place.id, name: place.name, hex: hexOf(place), heading, aside },
            chip: placeChip(place, settingOf.get(place.id)?.known),
            words: nameOf(place.factionId),
          }))
          .sort((a, b) => translator.compare(a.hex, b.hex))
      })
    })
    const loose = looseNotes.value.map(({ id, title, tags }) => {
      return { id, name: title, heading: t('offMap'), words: tags.join(' ') }
    })
    return [...keyed, ...byName(loose)]
  }

  const listers: Record<Shelf, () => Listed[]> = {
    places,
    people: () =>
      underHeadings(
        lists.value.people.map((person) => ({
          ...{ id: person.id, name: person.name, heading: nameOf(person.placeId) },
          chip: person.attitude === 'neutral' ? undefined : personChip(person),
          words: `${person.role} ${nameOf(person.factionId)}`,
        })),
        t('nowhere'),
      ),
    factions() {
      const due = new Set(
        steps.value.flatMap((step) => (step.state === 'due' ? step.factionId : [])),
      )
      return byName(lists.value.factions).map(({ id, name, known, aim }): Listed => {
        const secret: Chip | undefined = known ? undefined : { text: t('secret'), tone: 'quiet' }
        const chip: Chip | undefined = due.has(id) ? { text: t('due'), tone: 'warn' } : secret
        return { id, name, heading: '', words: aim, chip }
      })
    },
    quests: () =>
      [...new Set(['open', ...QUEST_STATES] as const)].flatMap((state) =>
        byName(lists.value.quests.filter((quest) => quest.state === state)).map((quest) => ({
          ...{ id: quest.id, name: quest.name, heading: t(`quests.${state}`) },
          chip:
            state === 'open' || state === 'rumoured' ? questChip(quest, campaign.now) : undefined,
          words: `${quest.goal} ${nameOf(quest.giverId)}`,
        })),
      ),
    rumours() {
      const all = Map.groupBy(lists.value.rumours, ({ heardAt, afoot }) =>
        heardAt !== null ? 'heard' : afoot ? 'afoot' : 'waiting',
      )
      return (['afoot', 'heard', 'waiting'] as const).flatMap((state) =>
        (all.get(state) ?? []).map((rumour) => ({
          ...{ id: rumour.id, name: rumour.name, heading: t(`rumours.${state}`) },
          chip: rumourChip(rumour),
          words: `${nameOf(rumour.targetId)} ${nameOf(rumour.placeId)}`,
        })),
      )
    },
  }
  return computed(() => listers[shelf()]())
}
