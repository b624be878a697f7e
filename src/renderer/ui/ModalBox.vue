<script setup lang="ts">
import { X } from '@lucide/vue'
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { common } from '@renderer/i18n/common'
import IconButton from './IconButton.vue'

defineProps<{ title: string; wide?: boolean; closable?: boolean }>()
defineEmits<{ close: [] }>()
</script>

<template>
  <DialogRoot open @update:open="$emit('close')">
    <DialogPortal>
      <!-- The second half of the double click that opened it does not close it. -->
      <DialogOverlay
        class="shade"
        :class="{ wide }"
        data-modal
        @mousedown.self.left.prevent="$event.detail === 1 && $emit('close')"
      >
        <DialogContent
          class="floating box stack"
          :aria-describedby="undefined"
          @pointer-down-outside.prevent
        >
          <div class="row">
            <DialogTitle class="grow">{{ title }}</DialogTitle><IconButton
              v-if="closable"
              small
              :icon="X"
              :label="common('close')"
              @click="$emit('close')"
            />
          </div>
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
  outline: 0;
}

.wide {
  padding-top: 6vh;

  .box {
    width: 860px;
    max-height: 88vh;
  }
}
</style>
