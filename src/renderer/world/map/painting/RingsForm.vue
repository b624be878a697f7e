<script setup lang="ts">
import { reactive } from 'vue'
import { LIMITS, type Site } from '@api/base/fields'
import { MAX_RINGS } from '@api/world/zone'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { orNone, optionsByName } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { MAX_GRID_SIDE } from '@rules/hex/grid'
import { t } from './texts'

const { site } = defineProps<{ site: Site }>()
const emit = defineEmits<{ done: [] }>()
const { data: tables } = useQuery('table.index', {})

const ringOf = (index: number) => ({
  name: t('ringName', { n: index + 1 }),
  width: 3,
  maxRating: Math.max(1, 12 - 4 * index),
  tableId: null as string | null,
})
const rings = reactive([0, 1, 2].map(ringOf))

async function paint(): Promise<void> {
  if (await act('zone.rings', { mapId: site.mapId, centre: site.hex, rings })) emit('done')
}
</script>

<template>
  <DraftForm class="stack" @submit="paint">
    <p class="quiet">{{ t('ringsHint') }}</p>
    <div v-for="(ring, index) in rings" :key="index" class="row bottom">
      <TextField v-model="ring.name" class="grow" required :label="common('name')" />
      <NumberField
        v-model="ring.width"
        class="narrow"
        :label="t('ringWidth')"
        :min="1"
        :max="MAX_GRID_SIDE"
      />
      <NumberField
        v-model="ring.maxRating"
        class="narrow"
        :label="word('ringRating')"
        :min="1"
        :max="LIMITS.level"
      />
      <SelectField
        v-model="ring.tableId"
        class="grow"
        :label="t('table')"
        :options="orNone(optionsByName(tables ?? []))"
      />
      <DeleteButton
        :name="ring.name"
        :disabled="rings.length < 2"
        @click="rings.splice(index, 1)"
      />
    </div>
    <div class="row">
      <button class="button primary">{{ t('paintRings') }}</button>
      <button
        type="button"
        class="button"
        :disabled="rings.length >= MAX_RINGS"
        @click="rings.push(ringOf(rings.length))"
      >
        {{ t('addRing') }}
      </button>
    </div>
  </DraftForm>
</template>
