import { defineStore } from 'pinia'
import { computed, markRaw, type Ref } from 'vue'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { SYSTEMS } from '@rules/systems'
import { Dates } from '@wording/base/dates'
import { useShell } from '../shell/store'

/** The answers that most screens need. All are in before the first screen is drawn. */
export const useCampaign = defineStore('campaign', () => {
  const system = useShell().system ?? SYSTEMS[0]
  const queries = {
    campaign: useQuery('campaign.get', {}),
    history: useQuery('history.state', {}),
    roster: useQuery('hero.roster', {}),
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
    system,
    roster,
    membersOf: (group: { id: string }) =>
      roster.value.filter(({ status, groupId }) => status === 'active' && groupId === group.id),
    groups,
    /** The party that the campaign began with. Those split from it are listed after it. */
    party: kept({ data: computed(() => groups.value.find(({ kind }) => kind === 'party')) }),
    forces: computed(() => groups.value.filter(({ kind }) => kind !== 'party')),
    openEncounters: kept(queries.encounters),
    maps: kept(queries.maps),
    places: kept(queries.places),
    terrains: kept(queries.terrains),
    zones: kept(queries.zones),
  }
})
