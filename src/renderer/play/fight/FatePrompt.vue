<script setup lang="ts">
import { FATES, type Combatant } from '@api/play/fight'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { t } from './texts'

defineProps<{ combatant: Combatant }>()
</script>

<template>
  <div class="card stack tight" role="group" :aria-label="`${t('fate')}: ${combatant.name}`">
    <p class="fine">{{ t('whatNow', { name: combatant.name }) }}</p>
    <div class="row tight wrap">
      <button
        v-for="fate in FATES"
        :key="fate"
        class="button small"
        @click="act('combatant.setFate', { id: combatant.id, fate })"
      >
        {{ word(`fate.${fate}`) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.card {
  padding: 8px 10px;
  border-color: var(--danger-fill);
  background: var(--danger-wash);
}
</style>
