<script setup lang="ts">
import { ref } from 'vue'
import type { MapView } from '@api/world/map'
import { actUndoably } from '@renderer/calls/act'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { MAX_GRID_SIDE } from '@rules/hex/grid'
import { t } from './texts'

const NONE = { left: 0, top: 0, right: 0, bottom: 0 }

const { map } = defineProps<{ map: MapView }>()
const growth = ref({ ...NONE })

async function resize(): Promise<void> {
  if (await actUndoably('map.resize', { id: map.id, ...growth.value })) growth.value = { ...NONE }
}
</script>

<template>
  <DraftForm class="stack" @submit="resize">
    <p class="quiet fine">{{ t('sizeHint') }}</p>
    <div class="row top">
      <NumberField
        v-for="(_, edge) in growth"
        :key="edge"
        v-model="growth[edge]"
        :label="t(`edge.${edge}`)"
        :min="-MAX_GRID_SIDE"
        :max="MAX_GRID_SIDE"
      />
    </div>
    <button class="button" :disabled="!Object.values(growth).some(Boolean)">
      {{ t('resize') }}
    </button>
  </DraftForm>
</template>
