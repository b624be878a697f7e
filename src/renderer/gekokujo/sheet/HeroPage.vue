<script setup lang="ts">
import type { HeroView } from '@api/gekokujo/sheet'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import HeroHeader from '@renderer/play/roster/HeroHeader.vue'
import { t as rosterText } from '@renderer/play/roster/texts'
import CopyPiece from '@renderer/story/post/CopyPiece.vue'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import { optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import HeroGear from '../item/HeroGear.vue'
import HeroExperience from '../xp/HeroExperience.vue'
import HeroDetails from './HeroDetails.vue'
import HeroSheet from './HeroSheet.vue'
import SheetWarnings from './SheetWarnings.vue'
import { t } from './texts'

const TABS = { sheet: HeroSheet, gear: HeroGear, xp: HeroExperience, about: HeroDetails }
type Tab = keyof typeof TABS

defineProps<{ hero: HeroView }>()
const tab = useRemembered<Tab>('hero-tab', 'sheet')
</script>

<template>
  <div class="page">
    <HeroHeader :hero @edit="act('hero.edit', { id: hero.id, changes: $event })">
      <p class="quiet">
        {{ common('level') }} <ExplainedNumber topic="experience" :figure="hero.sheet.level" />
        <template v-if="hero.build.mythicLevel">
          · {{ t('mythicLevel') }} {{ hero.build.mythicLevel }}</template
        >
        · {{ t('freeXpShort', { n: hero.earnedXp - hero.spentXp }) }}
        <template v-if="hero.player"> · {{ hero.player }}</template>
        <span v-if="hero.state.corrupted" class="chip bad">{{ word('corrupted') }}</span>
      </p>
      <template #actions>
        <SegmentedChoice
          v-model="tab"
          :label="t('tabs')"
          :options="optionsOf(Object.keys(TABS) as Tab[], (each) => t(`tab.${each}`))"
        />
        <CopyPiece :about="{ kind: 'sheet', id: hero.id }" :label="rosterText('copySheet')" />
      </template>
    </HeroHeader>
    <SheetWarnings :warnings="hero.warnings" />
    <component :is="TABS[tab]" :hero />
  </div>
</template>
