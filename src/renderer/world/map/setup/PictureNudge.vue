<script setup lang="ts">
import type { MapView } from '@api/world/map'
import BackdropDials from '@renderer/base/picture/BackdropDials.vue'
import { MAP_PICTURE_SIDE, usePictureChoice } from '@renderer/base/picture/choosing'
import { act, actUndoably } from '@renderer/calls/act'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import { spread, type Backdrop } from '@rules/hex/backdrop'
import { useMapView } from '../store'
import { t } from './texts'

const { map } = defineProps<{ map: MapView }>()
const mapView = useMapView()
const lay = (backdrop: Backdrop) => act('map.edit', { id: map.id, changes: { backdrop } })

const choose = usePictureChoice(MAP_PICTURE_SIDE, async (picture) => {
  if (await lay(spread(picture, map))) mapView.tool = 'fit'
})
</script>

<template>
  <div class="row">
    <button class="button grow" @click="choose">{{ t('choosePicture') }}</button>
    <DeleteButton
      v-if="map.backdrop"
      :name="t('picture')"
      @click="actUndoably('map.edit', { id: map.id, changes: { backdrop: null } })"
    />
  </div>
  <template v-if="map.backdrop">
    <button class="button" @click="mapView.tool = 'fit'">{{ t('refit') }}</button>
    <BackdropDials :backdrop="map.backdrop" :layout="map.layout" @lay="lay" />
  </template>
</template>
