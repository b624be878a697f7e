<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { isFriendly } from '@api/play/group'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { useSelection } from '@renderer/play/map/selection'
import IconButton from '@renderer/ui/IconButton.vue'
import { sameHex } from '@rules/hex/grid'
import KeyedPlace from './KeyedPlace.vue'
import KeyedText from './KeyedText.vue'
import { t } from './texts'

const [campaign, selection] = [useCampaign(), useSelection()]
const site = computed(() => {
  const { mapId, hex } = selection.group
  return mapId && hex && isFriendly(selection.group) ? { mapId, hex } : undefined
})
const places = computed(() =>
  campaign.places.filter(
    ({ mapId, hex }) => mapId === site.value?.mapId && sameHex(hex, site.value.hex),
  ),
)
const { data: report } = useQuery('map.inspect', site)

// It gives way to the forecast while a route is being chosen, and opens again in the next hex.
const isFolded = ref(false)
watch(
  () => JSON.stringify([site.value, selection.stops.length > 0]),
  () => (isFolded.value = selection.stops.length > 0),
  { immediate: true },
)
</script>

<template>
  <KeyedText v-if="report && !isFolded" :owner-id="report.id" />
  <div v-if="places.length > 0" class="here stack">
    <KeyedPlace
      v-for="(place, index) in places"
      :key="place.id"
      :place
      :group-id="selection.group.id"
      :folded="isFolded"
    >
      <IconButton
        v-if="index === 0"
        small
        :icon="isFolded ? ChevronDown : ChevronUp"
        :label="t(isFolded ? 'unfold' : 'fold')"
        :aria-expanded="!isFolded"
        @click="isFolded = !isFolded"
      />
    </KeyedPlace>
  </div>
</template>

<style scoped>
.here {
  padding-block: 10px;
  border-block: 1px solid var(--line);
}
</style>
