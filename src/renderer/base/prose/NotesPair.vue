<script setup lang="ts">
import { inject } from 'vue'
import { AUDIENCES } from '@api/base/prose'
import BacklinkList from './BacklinkList.vue'
import ProseField from './ProseField.vue'
import { COPY_AS_POST } from './sharing'
import { t } from './texts'

defineProps<{ ownerId: string }>()
const copyAsPost = inject(COPY_AS_POST)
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
    <component :is="copyAsPost" :id="ownerId" :key="ownerId" class="all copy" />
    <BacklinkList :id="ownerId" class="all" />
  </div>
</template>

<style scoped>
.notes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(260px, 40%), 1fr));
  gap: 10px;
}

.all {
  grid-column: 1 / -1;
}

.copy {
  justify-self: start;
}

.secret :deep(.input) {
  border-style: dashed;
  border-color: var(--accent-text);
}
</style>
