<script setup lang="ts">
import { AUDIENCES } from '@api/base/prose'
import BacklinkList from './BacklinkList.vue'
import ProseField from './ProseField.vue'
import { t } from './texts'

defineProps<{ ownerId: string }>()
</script>

<template>
  <div class="notes">
    <ProseField
      v-for="audience in AUDIENCES"
      :key="`${ownerId}/${audience}`"
      :class="audience"
      :owner-id
      :audience
      :label="t(audience)"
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
