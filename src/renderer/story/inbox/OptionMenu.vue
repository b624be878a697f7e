<script setup lang="ts">
import type { Proposal } from '@api/story/inbox'
import PopoverButton from '@renderer/ui/PopoverButton.vue'

defineProps<{ label: string; proposals: Proposal[] }>()
const emit = defineEmits<{ choose: [id: string, key: string] }>()
</script>

<template>
  <PopoverButton v-slot="{ close }" class="small" :label>
    <div class="options">
      <template v-for="{ id, options, plan } in proposals" :key="id">
        <button
          v-for="{ key, title } in options"
          :key
          class="choice"
          :aria-current="key === plan?.key"
          @click="(emit('choose', id, key), close())"
        >
          {{ title }}
        </button>
      </template>
    </div>
  </PopoverButton>
</template>

<style scoped>
.options {
  max-height: 50vh;
  margin: -6px;
  overflow: auto;
}

.choice {
  text-align: left;
}
</style>
