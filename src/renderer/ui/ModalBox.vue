<script setup lang="ts">
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'

defineProps<{ title: string; wide?: boolean }>()
defineEmits<{ close: [] }>()
</script>

<template>
  <DialogRoot open @update:open="$emit('close')">
    <DialogPortal>
      <DialogOverlay class="shade" :class="{ wide }" data-modal>
        <DialogContent class="floating box stack" :aria-describedby="undefined">
          <DialogTitle>{{ title }}</DialogTitle>
          <slot />
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.shade {
  position: fixed;
  z-index: 20;
  display: flex;
  align-items: flex-start;
  justify-content: center;
  padding-top: 14vh;
  background: #00000066;
  inset: 0;
}

.box {
  width: 520px;
  max-height: 76vh;
  padding: 16px;
}

.wide {
  padding-top: 6vh;

  .box {
    width: 860px;
    max-height: 88vh;
  }
}
</style>
