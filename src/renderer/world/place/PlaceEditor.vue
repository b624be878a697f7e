<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import type { MapView } from '@api/world/map'
import type { Place } from '@api/world/place'
import FormsButton from '@renderer/base/name/FormsButton.vue'
import { act, actUndoably } from '@renderer/calls/act'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NameField from '@renderer/ui/NameField.vue'
import HexField from '../map/HexField.vue'
import PlaceFields from './PlaceFields.vue'
import { t } from './texts'

const { place } = defineProps<{ place: Place; map: MapView }>()
const edit = (changes: Changes<'place.edit'>) => act('place.edit', { id: place.id, changes })
</script>

<template>
  <section class="card stack" :aria-label="place.name">
    <div class="row bottom">
      <NameField :model-value="place.name" @update:model-value="edit({ name: $event })" />
      <FormsButton kind="place" :name="place.name" />
      <HexField
        class="narrow"
        :map
        :label="t('hex')"
        :model-value="place.hex"
        @update:model-value="edit({ hex: $event })"
      />
      <DeleteButton :name="place.name" @click="actUndoably('place.remove', { id: place.id })" />
    </div>
    <PlaceFields :place />
    <slot />
  </section>
</template>
