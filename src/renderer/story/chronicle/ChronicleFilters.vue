<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { ChronicleFilter } from '@api/base/chronicle'
import { TOPICS } from '@api/base/topics'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { optionsByName, optionsOf, type Option } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import HexField from '@renderer/world/map/HexField.vue'
import { useMapView } from '@renderer/world/map/store'
import type { Hex } from '@rules/hex/grid'
import { groupName } from '@wording/base/names'
import { t } from './texts'

const filter = defineModel<ChronicleFilter>({ required: true })
const [campaign, mapView] = [useCampaign(), useMapView()]
const { data: sessions } = useQuery('session.list', {})

const choices = computed(
  (): Record<
    'sessionId' | 'heroId' | 'groupId' | 'topic' | 'secret',
    Option<string | boolean>[]
  > => ({
    sessionId: optionsByName(sessions.value ?? []),
    heroId: optionsByName(campaign.roster),
    groupId: campaign.groups.map((group) => ({
      value: group.id,
      label: groupName(translator, group),
    })),
    topic: optionsOf(TOPICS, (topic) => t(`topic.${topic}`)),
    secret: optionsOf([false, true], (secret) => t(secret ? 'keepSecret' : 'open')),
  }),
)

const hex = shallowRef<Hex>()
const { data: report } = useQuery(
  'map.inspect',
  () => mapView.map && hex.value && { mapId: mapView.map.id, hex: hex.value },
)
watch(
  () => report.value?.id,
  (site) => (filter.value = { ...filter.value, site }),
)
</script>

<template>
  <div class="row" role="group" :aria-label="t('filters')">
    <SelectField
      v-for="(options, field) in choices"
      :key="field"
      class="grow"
      bare
      :label="t(`any.${field}`)"
      :options="[{ value: undefined, label: t(`any.${field}`) }, ...options]"
      :model-value="filter[field]"
      @update:model-value="filter = { ...filter, [field]: $event }"
    />
    <HexField
      v-if="mapView.map"
      :key="String(!hex)"
      v-model="hex"
      class="narrow"
      bare
      :map="mapView.map"
      :label="t('hex')"
    />
    <button
      class="button plain"
      :disabled="Object.values(filter).every((each) => each === undefined)"
      @click="((filter = {}), (hex = undefined))"
    >
      {{ t('clear') }}
    </button>
  </div>
</template>
