<script setup lang="ts">
import { MapPin, Settings2 } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import type { Changes } from '@api/base/endpoints'
import type { Place } from '@api/world/place'
import { useCampaign } from '@renderer/base/campaign/store'
import FormsButton from '@renderer/base/name/FormsButton.vue'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import HoldingCard from '@renderer/play/holding/HoldingCard.vue'
import SitePanel from '@renderer/play/room/SitePanel.vue'
import TownLink from '@renderer/play/town/TownLink.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import HexField from '@renderer/world/map/HexField.vue'
import { useMapView } from '@renderer/world/map/store'
import PlaceFields from '@renderer/world/place/PlaceFields.vue'
import { t as placeText } from '@renderer/world/place/texts'
import { terrainName } from '@wording/base/names'
import ChronicleRow from '../chronicle/ChronicleRow.vue'
import NoteBody from '../note/NoteBody.vue'
import FewOf from './FewOf.vue'
import PlanOutline from './PlanOutline.vue'
import RecordField from './RecordField.vue'
import RecordPage from './RecordPage.vue'
import { useAtlas } from './records'
import { t } from './texts'

const { place } = defineProps<{ place: Place }>()
const [campaign, mapView, router, { noteOf }] = [
  useCampaign(),
  useMapView(),
  useRouter(),
  useAtlas(),
]
const { data: report } = useQuery('map.inspect', () => ({ mapId: place.mapId, hex: place.hex }))
const { data: settings } = useQuery('atlas.settings', () => ({ id: place.id }))

const map = computed(() => campaign.maps.find(({ id }) => id === place.mapId))
const note = computed(() => noteOf(place.noteId))
const surroundings = computed(() => {
  const { terrainId, zoneId } = settings.value?.[0] ?? {}
  const terrain = campaign.terrains.find(({ id }) => id === terrainId)
  const zone = campaign.zones.find(({ id }) => id === zoneId)
  const names = [terrain && terrainName(translator, terrain), zone?.name, map.value?.name]
  return [...new Set(names)].filter(Boolean)
})
const edit = (changes: Changes<'place.edit'>) => act('place.edit', { id: place.id, changes })

function showOnMap(): unknown {
  mapView.inspect(place)
  return router.push(linkTo('map'))
}
</script>

<template>
  <RecordPage :it="{ shelf: 'places', record: place }">
    <template #tools>
      <FormsButton kind="place" :name="place.name" />
      <IconButton small :icon="MapPin" :label="t('showOnMap')" @click="showOnMap" />
      <PopoverButton square :icon="Settings2" :label="t('onTheMap')">
        <PlaceFields :place />
      </PopoverButton>
    </template>
    <template #facts>
      <div class="row bottom wrap">
        <HexField
          v-if="map"
          class="narrow"
          :map
          :label="placeText('hex')"
          :model-value="place.hex"
          @update:model-value="edit({ hex: $event })"
        />
        <RecordField
          class="holder"
          :label="t('holder')"
          :among="['factions']"
          :model-value="place.factionId"
          @update:model-value="edit({ factionId: $event })"
        />
        <p class="quiet fine grow surroundings">{{ surroundings.join(' · ') }}</p>
      </div>
    </template>

    <HoldingCard :id="place.id" class="card" unnamed />
    <TownLink :place-id="place.id" />
    <SitePanel :place-id="place.id" />
    <section v-if="note" class="stack tight">
      <div class="row">
        <RouterLink class="link grow" :to="linkTo('notes', note.id)">
          {{ t('itsNote', { title: note.title }) }}
        </RouterLink>
        <button class="button plain small" @click="edit({ noteId: null })">
          {{ t('detach') }}
        </button>
      </div>
      <NoteBody :id="note.id" :key="note.id" :title="note.title" />
    </section>

    <template #aside>
      <PlanOutline v-if="place.factionId" :faction-id="place.factionId" />
      <FewOf v-slot="{ each }" :title="t('history')" :list="report?.history ?? []" :few="4">
        <ChronicleRow class="fine" :line="each" dated />
      </FewOf>
    </template>
  </RecordPage>
</template>

<style scoped>
.holder {
  width: 220px;
}

.surroundings {
  padding-bottom: 7px;
}
</style>
