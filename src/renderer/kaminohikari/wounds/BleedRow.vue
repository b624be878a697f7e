<script setup lang="ts">
import { computed, ref } from 'vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { optionsByName } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { bleedingOf, type Bleed } from '@rules/kaminohikari/wounds'
import { t as sheetText } from '../sheet/texts'
import { t } from './texts'

const { id, bleed } = defineProps<{ id: string; bleed: Bleed }>()
const which = computed(() => ({ id, bleedId: bleed.id }))
const { data: care } = useQuery('wound.care', which)
const chosenId = ref('')
const healer = computed(
  () => care.value?.healers.find((each) => each.id === chosenId.value) ?? care.value?.healers[0],
)
const state = computed(() => {
  const { dice, bandageRounds: needed } = bleedingOf(bleed.damage)
  return sheetText('bleed', { dice: translator.dice(dice ?? ''), done: bleed.bandaged, needed })
})
</script>

<template>
  <div v-if="care" class="stack tight">
    <p class="bad">{{ state }}</p>
    <SelectField
      v-if="healer"
      class="inline"
      :label="t('healer')"
      :options="optionsByName(care.healers)"
      :model-value="healer.id"
      @update:model-value="chosenId = $event"
    />
    <p v-else-if="!care.isBandaged" class="quiet fine">{{ t('noHealer') }}</p>
    <div class="row tight wrap">
      <button class="button small" :disabled="care.hasBled" @click="act('wound.bleed', which)">
        {{ care.inRounds ? t('bleedThisRound') : sheetText('bleedNow') }}
      </button>
      <button
        class="button small"
        :disabled="!healer"
        @click="act('wound.stanch', { ...which, withBandages: true, healerId: healer?.id })"
      >
        {{ care.inRounds ? t('bandageRound') : sheetText('bandage') }}
      </button>
      <button class="button small" @click="act('wound.stanch', which)">
        {{ sheetText('stop') }}
      </button>
    </div>
  </div>
</template>
