<script setup lang="ts">
import { LIMITS } from '@api/base/fields'
import type { GroupView } from '@api/play/group'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import NumberField from '@renderer/ui/NumberField.vue'
import { useStores } from './stores'

defineProps<{ group: GroupView }>()
const storesInPlay = useStores()
</script>

<template>
  <div class="fields">
    <NumberField
      v-for="store in storesInPlay.filter((each) => group.kind === 'party' || each === 'rations')"
      :key="store"
      :label="word(`store.${store}`)"
      :max="LIMITS.amount"
      :model-value="group[store]"
      @update:model-value="act('group.supply', { id: group.id, store, by: $event - group[store] })"
    />
  </div>
</template>
