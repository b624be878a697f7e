<script setup lang="ts">
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { dangerOf } from '../land'
import { useBrush } from './brush'
import { t } from './texts'
import ZoneEditor from './ZoneEditor.vue'

const [campaign, brush] = [useCampaign(), useBrush()]

function choose(id: string): void {
  brush.zoneId = id
  brush.erases = false
}

async function add(name: string) {
  const done = await act('zone.create', { name })
  if (done) choose(done.value.id)
  return done
}
</script>

<template>
  <p v-if="campaign.zones.length === 0">{{ word('hint.noZones') }}</p>
  <div v-else>
    <button
      v-for="zone in campaign.zones"
      :key="zone.id"
      class="choice"
      :aria-current="zone === brush.zone"
      @click="choose(zone.id)"
    >
      <span class="grow clip">{{ zone.name }}</span>
      <span class="chip" :class="zone.safe ? 'good' : 'bad'">{{ dangerOf(zone) }}</span>
    </button>
  </div>
  <QuickAdd :label="t('newZone')" :add />
  <ZoneEditor v-if="brush.zone" :key="brush.zone.id" :zone="brush.zone" />
  <p class="quiet fine">{{ t('whereRings') }}</p>
</template>
