<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { HeroView } from '@api/gekokujo/sheet'
import { linkTo } from '@renderer/base/shell/links'
import { word } from '@renderer/i18n'
import FatigueClock from '@renderer/play/group/FatigueClock.vue'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'

defineProps<{ hero: HeroView }>()
</script>

<template>
  <FatigueClock :clock="hero.fatigue" role="group" :aria-label="hero.name">
    <RouterLink class="clip" :to="linkTo('heroes', hero.id)"
      ><b>{{ hero.name }}</b></RouterLink
    >
    <span v-if="hero.sheet.hp.value === 0" class="chip bad">{{ word('down') }}</span>
    <span v-if="hero.sheet.load !== 'normal'" class="chip warn">{{
      word(`load.${hero.sheet.load}`)
    }}</span>
    <template #figures>
      <span :class="{ bad: hero.state.damage > 0 }">
        <ExplainedNumber topic="sheet" :figure="hero.sheet.hp">
          {{ word('hp', { n: `${hero.sheet.hp.value}/${hero.sheet.stats.maxHp.value}` }) }}
        </ExplainedNumber>
      </span>
    </template>
  </FatigueClock>
</template>
