import { defineStore } from 'pinia'
import { computed, markRaw, type Ref } from 'vue'
import type { Value } from '@api/base/endpoints'
import type { HeroView } from '@api/gekokujo/sheet'
import { PARTY_ID } from '@api/play/group'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { Dates } from '@wording/base/dates'
import { useShell } from '../shell/store'

/** Years of play leave hundreds of other sheets, which are asked for one at a time. */
const ACTIVE = { status: 'active' } as const

/** The answers that most screens need. All are in before the first screen is drawn. */
export const useCampaign = defineStore('campaign', () => {
  const system = useShell().state?.system ?? 'gekokujo'
  const queries = {
    campaign: useQuery('campaign.get', {}),
    history: useQuery('history.state', {}),
    roster: useQuery('hero.roster', {}),
    heroes: useQuery('hero.list', system === 'gekokujo' ? ACTIVE : undefined),
    characters: useQuery('character.list', system === 'kaminohikari' ? ACTIVE : undefined),
    groups: useQuery('group.list', {}),
    encounters: useQuery('encounter.list', { which: 'open' }),
    maps: useQuery('map.list', {}),
    places: useQuery('place.list', {}),
    terrains: useQuery('terrain.list', {}),
    zones: useQuery('zone.list', {}),
  }

  /** The last good answer stands while the file cannot be read. */
  const kept = <Answer>({ data }: { data: Ref<Answer | undefined> }) =>
    computed<Answer>((previous) => {
      const value = data.value ?? previous
      if (value === undefined) throw new Error('The campaign has not been read')
      return value
    })

  const [campaign, roster, groups] = [
    kept(queries.campaign),
    kept(queries.roster),
    kept(queries.groups),
  ]
  // One game's list is empty in a campaign of the other.
  const heroes = computed<HeroView[]>((previous = []) => queries.heroes.data.value ?? previous)
  const characters = computed<Value<'character.list'>>(
    (previous = []) => queries.characters.data.value ?? previous,
  )

  return {
    loaded: Promise.all(Object.values(queries).map((query) => query.loaded)),
    failure: computed(() => Object.values(queries).find(({ error }) => error.value)?.error.value),
    id: computed(() => campaign.value.id),
    name: computed(() => campaign.value.name),
    now: computed(() => campaign.value.now),
    rules: computed(() => campaign.value.rules),
    calendar: computed(() => campaign.value.calendar),
    dates: markRaw(new Dates(translator, () => campaign.value.calendar)),
    history: kept(queries.history),
    heroes,
    system,
    roster,
    characters,
    membersOf: (group: { id: string }) =>
      roster.value.filter(({ status, groupId }) => status === 'active' && groupId === group.id),
    heroesOf: (group: { id: string }) => heroes.value.filter(({ groupId }) => groupId === group.id),
    groups,
    party: kept({ data: computed(() => groups.value.find(({ id }) => id === PARTY_ID)) }),
    forces: computed(() => groups.value.filter(({ kind }) => kind !== 'party')),
    openEncounters: kept(queries.encounters),
    maps: kept(queries.maps),
    places: kept(queries.places),
    terrains: kept(queries.terrains),
    zones: kept(queries.zones),
  }
})
