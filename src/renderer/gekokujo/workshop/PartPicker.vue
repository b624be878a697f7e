<script setup lang="ts">
import { watchEffect } from 'vue'
import type { PartView } from '@api/gekokujo/workshop'
import { translator } from '@renderer/i18n'
import { toggled } from '@renderer/ui/options'
import { partName } from '@wording/base/names'

const { parts } = defineProps<{ label: string; parts: PartView[] }>()
const chosen = defineModel<string[]>({ required: true })

// A draft may outlive a part that it named.
watchEffect(() => {
  const known = chosen.value.filter((id) => parts.some((part) => part.id === id))
  if (known.length < chosen.value.length) chosen.value = known
})
</script>

<template>
  <div class="stack tight" role="group" :aria-label="label">
    <h3>{{ label }}</h3>
    <div class="row tight wrap">
      <button
        v-for="part in parts.toSorted((a, b) => a.cost - b.cost)"
        :key="part.id"
        type="button"
        class="button small"
        :aria-pressed="chosen.includes(part.id)"
        @click="chosen = toggled(chosen, part.id)"
      >
        {{ partName(translator, part) }} <span class="quiet">{{ part.cost }}</span>
      </button>
    </div>
  </div>
</template>
