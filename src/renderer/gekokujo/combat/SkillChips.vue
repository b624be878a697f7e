<script setup lang="ts">
import type { FighterView } from '@api/gekokujo/combat'
import { toggled } from '@renderer/ui/options'
import { t } from './texts'

defineProps<{ skills: FighterView['skills'] }>()
const chosen = defineModel<string[]>({ required: true })
</script>

<template>
  <div v-if="skills?.length" class="row tight wrap" role="group" :aria-label="t('skills')">
    <button
      v-for="{ id, name, level } in skills"
      :key="id"
      type="button"
      class="button small"
      :aria-pressed="chosen.includes(id)"
      @click="chosen = toggled(chosen, id)"
    >
      <span class="clip">{{ name }}</span> <b>{{ level }}</b>
    </button>
  </div>
</template>
