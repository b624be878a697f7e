<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { computed } from 'vue'
import type { HeroView } from '@api/gekokujo/sheet'
import { word } from '@renderer/i18n'
import FatigueClock from '@renderer/play/group/FatigueClock.vue'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import MeterBar from '@renderer/ui/MeterBar.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import FatigueForm from './FatigueForm.vue'
import HitPointForm from './HitPointForm.vue'
import { t } from './texts'

const LOAD_TONES = { normal: 'good', overloaded: 'warn', double: 'bad' } as const

const { hero } = defineProps<{ hero: HeroView }>()
const sheet = computed(() => hero.sheet)
</script>

<template>
  <div class="gauges">
    <div class="stack tight">
      <div class="row">
        <span>{{ word('source.maxHp') }}</span>
        <span v-if="sheet.hp.value === 0" class="chip bad">{{ word('down') }}</span>
        <b class="grow end"
          ><ExplainedNumber topic="sheet" :figure="sheet.hp" />/<ExplainedNumber
            topic="sheet"
            :figure="sheet.stats.maxHp"
        /></b>
      </div>
      <MeterBar
        :label="word('source.maxHp')"
        :tone="2 * sheet.hp.value > sheet.stats.maxHp.value ? 'good' : 'bad'"
        :value="sheet.hp.value"
        :max="sheet.stats.maxHp.value"
      />
    </div>
    <PopoverButton v-slot="{ close }" square :icon="Pencil" :label="t('changeHp')">
      <HitPointForm :id="hero.id" command="hero.changeHp" @done="close" />
    </PopoverButton>

    <FatigueClock :clock="hero.fatigue">{{ word('source.fatigue') }}</FatigueClock>
    <PopoverButton v-slot="{ close }" square :icon="Pencil" :label="t('setFatigue')">
      <FatigueForm :hero @done="close" />
    </PopoverButton>

    <div class="stack tight">
      <div class="row">
        <span>{{ t('load') }}</span>
        <span v-if="sheet.load !== 'normal'" class="chip" :class="LOAD_TONES[sheet.load]">
          {{ word(`load.${sheet.load}`) }}
        </span>
        <span class="grow end nowrap"
          ><ExplainedNumber topic="fatigue" :figure="sheet.mass" />/<ExplainedNumber
            topic="fatigue"
            :figure="sheet.stats.capacity"
        /></span>
      </div>
      <MeterBar
        :label="t('load')"
        :tone="LOAD_TONES[sheet.load]"
        :value="sheet.mass.value"
        :max="sheet.stats.capacity.value"
      />
    </div>
  </div>
</template>

<style scoped>
.gauges {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 10px 6px;
  align-items: center;
}
</style>
