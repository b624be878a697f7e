<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue'
import { useNotices, type Notice } from '@renderer/calls/notices'
import { common } from '@renderer/i18n/common'
import IconButton from '@renderer/ui/IconButton.vue'
import LongWorkNotice from './LongWorkNotice.vue'

const notices = useNotices()

function follow({ id, action }: Notice): void {
  notices.dismiss(id)
  action?.run()
}
</script>

<template>
  <div class="notices stack" aria-live="polite">
    <LongWorkNotice />
    <slot />
    <div
      v-for="notice in notices.shown"
      :key="notice.id"
      class="floating notice row"
      :class="notice.tone"
      :role="notice.tone === 'failure' ? 'alert' : 'status'"
    >
      <TriangleAlert v-if="notice.tone === 'failure'" :size="16" class="bad" />
      <span>{{ notice.text }}</span>
      <button v-if="notice.action" class="button small" @click="follow(notice)">
        {{ notice.action.label }}
      </button>
      <IconButton small :icon="X" :label="common('close')" @click="notices.dismiss(notice.id)" />
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 50;
  bottom: 56px;
  left: 50%;
  align-items: center;
  pointer-events: none;
  translate: -50%;
}

.notices :deep(.notice) {
  max-width: 620px;
  padding: 6px 8px 6px 14px;

  button {
    pointer-events: auto;
  }

  &.failure {
    border-color: var(--danger-text);
  }
}
</style>
