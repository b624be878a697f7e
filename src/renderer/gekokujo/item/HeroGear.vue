<script setup lang="ts">
import type { HeroView } from '@api/gekokujo/sheet'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import ItemList from './ItemList.vue'
import { t } from './texts'

defineProps<{ hero: HeroView }>()
</script>

<template>
  <div class="stack">
    <div class="row bottom">
      <p class="row grow">
        <span class="big">
          {{ word('mass') }} <ExplainedNumber topic="fatigue" :figure="hero.sheet.mass" /> /
          <ExplainedNumber topic="fatigue" :figure="hero.sheet.stats.capacity" />
        </span>
        <span class="chip" :class="hero.sheet.load === 'normal' ? 'good' : 'warn'">{{
          word(`load.${hero.sheet.load}`)
        }}</span>
      </p>
      <NumberField
        :label="t('unlistedLoad')"
        :step="0.1"
        :max="100_000"
        :model-value="hero.build.unlistedLoad"
        @update:model-value="act('hero.edit', { id: hero.id, changes: { unlistedLoad: $event } })"
      />
    </div>
    <ItemList :items="hero.items" :holder="hero" />
  </div>
</template>
