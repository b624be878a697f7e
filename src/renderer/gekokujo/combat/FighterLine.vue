<script setup lang="ts">
import { Check } from '@lucide/vue'
import { word } from '@renderer/i18n'
import RosterRow from '@renderer/play/fight/RosterRow.vue'
import MeterBar from '@renderer/ui/MeterBar.vue'
import type { Fighting } from './fighter'
import { t } from './texts'

defineProps<{ fighter: Fighting }>()
</script>

<template>
  <RosterRow :combatant="fighter">
    <template #turn>
      <span
        class="warn nowrap fine"
        role="img"
        :aria-label="t('left', { n: fighter.actionsLeft, max: fighter.actions.value })"
      >
        <template v-if="fighter.actionsLeft > 0">{{ '●'.repeat(fighter.actionsLeft) }}</template>
        <Check v-else :size="14" class="quiet" />
      </span>
    </template>
    <span class="row">
      <MeterBar
        class="grow"
        :label="word('source.maxHp')"
        :tone="2 * fighter.hp.value > fighter.stats.maxHp.value ? 'good' : 'bad'"
        :value="fighter.hp.value"
        :max="fighter.stats.maxHp.value"
      />
      <span class="fine nowrap">{{ fighter.hp.value }}/{{ fighter.stats.maxHp.value }}</span>
    </span>
    <span
      v-if="fighter.fatigue !== 'fresh' || fighter.stealth !== null || fighter.effects.length > 0"
      class="row tight wrap"
    >
      <span v-if="fighter.fatigue !== 'fresh'" class="chip warn">{{
        word(`fatigue.${fighter.fatigue}`)
      }}</span>
      <span v-if="fighter.stealth !== null" class="chip ally">{{
        t('hiddenAt', { n: fighter.stealth })
      }}</span>
      <span v-for="{ id, name, rounds } in fighter.effects" :key="id" class="chip">
        <span class="clip">{{ name }}</span>
        <template v-if="rounds">{{ t('rounds', { n: rounds }) }}</template>
      </span>
    </span>
  </RosterRow>
</template>
