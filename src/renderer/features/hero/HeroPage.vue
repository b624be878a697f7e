<script setup lang="ts">
import { type HeroView } from '@api/hero'
import { act } from '../../calls/act'
import { word } from '../../i18n'
import { common } from '../../i18n/common'
import ExplainedNumber from '../../ui/ExplainedNumber.vue'
import { optionsOf } from '../../ui/options'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { useRemembered } from '../campaign/remembered'
import HeroGear from '../item/HeroGear.vue'
import { usePictureChoice } from '../picture/choosing'
import HeroExperience from '../xp/HeroExperience.vue'
import HeroDetails from './HeroDetails.vue'
import HeroPortrait from './HeroPortrait.vue'
import HeroSheet from './HeroSheet.vue'
import SheetWarnings from './SheetWarnings.vue'
import { t } from './texts'
import { HERO_STATUSES } from '@api/roster'

const PORTRAIT_PIXELS = 512
const TABS = { sheet: HeroSheet, gear: HeroGear, xp: HeroExperience, about: HeroDetails }
type Tab = keyof typeof TABS

const { hero } = defineProps<{ hero: HeroView }>()
const tab = useRemembered<Tab>('hero-tab', 'sheet')
const choosePortrait = usePictureChoice(PORTRAIT_PIXELS, ({ hash }) =>
  act('hero.edit', { id: hero.id, changes: { portrait: hash } }),
)
</script>

<template>
  <div class="page">
    <header class="row">
      <button :aria-label="t('portrait')" :title="t('portrait')" @click="choosePortrait">
        <HeroPortrait :hero :size="58" />
      </button>
      <div class="grow">
        <TextField
          class="title"
          bare
          required
          :label="t('heroName')"
          :model-value="hero.name"
          @update:model-value="act('hero.edit', { id: hero.id, changes: { name: $event } })"
        />
        <p class="quiet">
          {{ common('level') }} <ExplainedNumber :figure="hero.sheet.level" />
          <template v-if="hero.build.mythicLevel">
            · {{ t('mythicLevel') }} {{ hero.build.mythicLevel }}</template
          >
          · {{ t('freeXpShort', { n: hero.earnedXp - hero.spentXp }) }}
          <template v-if="hero.player"> · {{ hero.player }}</template>
          <span v-if="hero.state.corrupted" class="chip bad">{{ word('corrupted') }}</span>
        </p>
      </div>
      <SegmentedChoice
        v-model="tab"
        :label="t('tabs')"
        :options="optionsOf(Object.keys(TABS) as Tab[], (each) => t(`tab.${each}`))"
      />
      <SelectField
        v-if="hero.status !== 'foe'"
        bare
        :label="t('status')"
        :options="optionsOf(HERO_STATUSES, (status) => word(`status.${status}`))"
        :model-value="hero.status"
        @update:model-value="act('hero.setStatus', { id: hero.id, status: $event })"
      />
    </header>
    <SheetWarnings :warnings="hero.warnings" />
    <component :is="TABS[tab]" :hero />
  </div>
</template>

<style scoped>
header {
  gap: 16px;
}
</style>
