<script setup lang="ts">
import type { Audience } from '@api/base/prose'
import FieldLabel from '@renderer/ui/FieldLabel.vue'
import UnsavedMark from '@renderer/ui/UnsavedMark.vue'
import VersionsButton from '../version/VersionsButton.vue'
import { useProse } from './editing'

// Key this by its owner, so that text being typed is stored for the one it was typed for.
const { ownerId, audience, label } = defineProps<{
  ownerId: string
  audience: Audience
  label: string
  bare?: boolean
  placeholder?: string
}>()
const { value: text, isUnsaved, type, commit } = useProse(ownerId, audience, () => label)
</script>

<template>
  <div v-if="text !== undefined" class="prose-field" :class="{ bare }">
    <FieldLabel :label :bare>
      <textarea
        class="input"
        :value="text"
        :aria-label="label"
        :placeholder
        @input="type(($event.target as HTMLTextAreaElement).value)"
        @blur="commit"
        @keydown.enter="commit"
      />
      <UnsavedMark v-if="isUnsaved" />
    </FieldLabel>
    <span class="corner"><VersionsButton :owner-id :part="audience" :label /></span>
  </div>
</template>

<style scoped>
.prose-field {
  position: relative;
}

textarea.input {
  padding-right: 30px;
}

.corner {
  position: absolute;
  top: 22px;
  right: 2px;

  .bare & {
    top: 2px;
  }
}
</style>
