<script setup lang="ts">
import type { Rumour } from '@api/play/rumour'
import { useCampaign } from '@renderer/base/campaign/store'
import { word } from '@renderer/i18n'
import { rumourChip } from './chips'
import RecordLink from './RecordLink.vue'
import { useAtlas } from './records'
import { t } from './texts'
import ToneChip from './ToneChip.vue'

const { rumour } = defineProps<{ rumour: Rumour }>()
const [{ dates }, { nameOf }] = [useCampaign(), useAtlas()]

const standing = ({ heardAt, heardInId, afoot } = rumour): string =>
  heardAt === null
    ? t(afoot ? 'notHeard' : 'notAfoot')
    : t('heard', { when: [nameOf(heardInId), dates.day(heardAt)].filter(Boolean).join(', ') })
</script>

<template>
  <div class="card stack tight" role="group" :aria-label="rumour.name">
    <div class="row top">
      <span class="grow">
        <RecordLink :id="rumour.id" class="words" :name="word('quoted', { text: rumour.name })" />
      </span>
      <ToneChip :chip="rumourChip(rumour)" />
    </div>
    <p class="quiet fine">
      {{ standing() }}
      <template v-if="rumour.targetId"> · <RecordLink :id="rumour.targetId" /></template>
    </p>
    <slot />
  </div>
</template>

<style scoped>
a.words {
  color: inherit;

  &:not(:hover) {
    text-decoration: none;
  }
}
</style>
