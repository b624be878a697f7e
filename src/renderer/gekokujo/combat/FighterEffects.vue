<script setup lang="ts">
import { computed } from 'vue'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import EffectList from '@renderer/play/effect/EffectList.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import { durationIn, effectIn } from '@rules/gekokujo/move-effect'
import { describeDuration, describeFigures } from '@wording/play/effect'
import type { Fighting } from './fighter'
import { t } from './texts'

const { fighter, fighters } = defineProps<{ fighter: Fighting; fighters: Fighting[] }>()
const older = computed(() =>
  fighter.effects.filter(({ id }) => fighter.olderEffectIds.includes(id)),
)
const circles = computed(() => [
  { label: fighter.name, value: [fighter.id] },
  {
    label: t('wholeSide'),
    value: fighters.filter(({ side, fate }) => side === fighter.side && !fate).map(({ id }) => id),
  },
])
</script>

<template>
  <div v-for="effect in older" :key="effect.id" class="row top tight">
    <p class="grow">
      <b>{{ effect.name }}</b>
      <span class="quiet"> · {{ describeDuration(translator, durationIn(effect)) }}</span>
      <br />
      <span class="fine">{{ describeFigures(translator, effectIn(effect)) }}</span>
    </p>
    <DeleteButton
      :name="effect.name"
      @click="act('tactics.removeEffect', { id: fighter.id, effectId: effect.id })"
    />
  </div>
  <EffectList :id="fighter.id" :usual="{ kind: 'rounds', rounds: 1 }" :circles />
</template>
