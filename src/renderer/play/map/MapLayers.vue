<script setup lang="ts">
import { Layers } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { translator, word } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import type { Land } from '@renderer/world/map/drawing/land'
import { dangerOf } from '@renderer/world/map/land'
import TerrainSwatch from '@renderer/world/map/painting/TerrainSwatch.vue'
import { useMapView } from '@renderer/world/map/store'
import { t } from '@renderer/world/map/texts'
import { terrainName } from '@wording/base/names'
import { GROUP_TONES } from '../group/status'
import { t as groupText } from '../group/texts'

const { land } = defineProps<{ land: Land }>()
const [campaign, mapView] = [useCampaign(), useMapView()]

const used = <Thing,>(codes: Uint16Array, things: Map<number, Thing>) =>
  [...things].filter(([code]) => codes.includes(code)).map(([, thing]) => thing)
const terrains = computed(() => used(land.layers.terrain, land.terrains))
const zones = computed(() => used(land.layers.zone, land.zones))

function hoursOf(own: number | null): string {
  const usual = campaign.rules.hexHours
  return word('hours', { n: ((own ?? usual) * (land.map.hexHours ?? usual)) / usual })
}
</script>

<template>
  <PopoverButton square :icon="Layers" :label="t('layers')">
    <div class="pairs">
      <CheckField
        v-for="(_, layer) in mapView.shown"
        :key="layer"
        v-model="mapView.shown[layer]"
        :label="t(`layer.${layer}`)"
      />
    </div>
    <h3>{{ t('legend') }}</h3>
    <div class="stack tight">
      <p v-for="terrain in terrains" :key="terrain.id" class="row">
        <TerrainSwatch :terrain />
        <span class="grow">{{ terrainName(translator, terrain) }}</span>
        <span class="quiet">{{ terrain.passable ? hoursOf(terrain.hours) : t('barred') }}</span>
      </p>
      <p v-for="zone in zones" :key="zone.id" class="row">
        <span class="grow clip">{{ zone.name }}</span>
        <span class="chip" :class="zone.safe ? 'good' : 'bad'">{{ dangerOf(zone) }}</span>
      </p>
    </div>
    <p class="row wrap">
      <span v-for="(tone, kind) in GROUP_TONES" :key="kind" class="chip" :class="tone">
        {{ groupText(`kind.${kind}`) }}
      </span>
    </p>
    <p class="row"><GlyphIcon glyph="skull" class="bad" /> {{ t('legendPrepared') }}</p>
    <p class="row"><GlyphIcon glyph="coins" /> {{ t('legendSalvage') }}</p>
  </PopoverButton>
</template>

<style scoped>
.pairs {
  display: grid;
  grid-template-columns: 1fr 1fr;
}
</style>
