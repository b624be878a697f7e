<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { MAX_FOE_COUNT, type FoeCount } from '@api/world/event'
import { useQuery } from '@renderer/calls/queries'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import FoePicker from './FoePicker.vue'
import { t } from './texts'

/** With `rolled`, a count may be left to the dice in a table's row. */
defineProps<{ rolled?: boolean }>()
const counts = defineModel<FoeCount[]>({ required: true })
const { data: foes } = useQuery('foe.list', {})
const nameOf = (foeId: string) => foes.value?.find(({ id }) => id === foeId)?.name ?? ''
</script>

<template>
  <div class="stack tight" role="group" :aria-label="t('foes')">
    <div v-for="({ foeId, count }, index) in counts" :key="index" class="row">
      <NumberField
        class="narrow"
        bare
        :label="t('howManyOf', { name: nameOf(foeId) })"
        :blank="rolled ? t('asRolled') : undefined"
        :min="1"
        :max="MAX_FOE_COUNT"
        :model-value="count"
        @update:model-value="counts = counts.with(index, { foeId, count: $event })"
      />
      <span class="clip">{{ nameOf(foeId) }}</span>
      <DeleteButton :name="nameOf(foeId)" @click="counts = counts.toSpliced(index, 1)" />
    </div>
    <PopoverButton v-slot="{ close }" class="plain small start" :icon="Plus" :label="t('addFoes')">
      <FoePicker @pick="(foeId, count) => ((counts = [...counts, { foeId, count }]), close())" />
    </PopoverButton>
  </div>
</template>
