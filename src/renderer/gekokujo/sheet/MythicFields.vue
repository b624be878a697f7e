<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import type { HeroView } from '@api/gekokujo/sheet'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { REFRESH_RULES } from '@rules/gekokujo/hero'
import { t } from './texts'

const { hero } = defineProps<{ hero: HeroView }>()
const edit = (changes: Changes<'hero.edit'>) => act('hero.edit', { id: hero.id, changes })
</script>

<template>
  <div class="fields">
    <NumberField
      :label="t('mythicLevel')"
      :max="LIMITS.level"
      :model-value="hero.build.mythicLevel"
      @update:model-value="edit({ mythicLevel: $event })"
    />
    <NumberField
      :label="word('mythicCharges')"
      :max="LIMITS.level"
      :model-value="hero.build.mythicCharges"
      @update:model-value="edit({ mythicCharges: $event })"
    />
    <SelectField
      :label="t('mythicRefresh')"
      :options="optionsOf(REFRESH_RULES, (rule) => word(`refresh.${rule}`))"
      :model-value="hero.build.mythicRefresh"
      @update:model-value="edit({ mythicRefresh: $event })"
    />
  </div>
</template>
