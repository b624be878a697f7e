<script setup lang="ts">
import { AUDIENCES } from '@api/prose'
import { act } from '../../calls/act'
import { useQuery } from '../../calls/queries'
import TextField from '../../ui/TextField.vue'
import { t } from './texts'
import BacklinkList from '../note/BacklinkList.vue'

// Key this by its owner, so that text being typed is stored for the one it was typed for.
const { ownerId } = defineProps<{ ownerId: string }>()
const { data: notes } = useQuery('prose.get', () => ({ ownerId }))
</script>

<template>
  <div v-if="notes" class="notes">
    <TextField
      v-for="audience in AUDIENCES"
      :key="audience"
      multiline
      :class="audience"
      :label="t(audience)"
      :model-value="notes[audience]"
      @update:model-value="act('prose.save', { ownerId, audience, text: $event })"
    />
    <BacklinkList :id="ownerId" class="all" />
  </div>
</template>

<style scoped>
.notes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
  gap: 10px;
}

.all {
  grid-column: 1 / -1;
}

.secret :deep(.input) {
  border-style: dashed;
  border-color: var(--accent-text);
}
</style>
