<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { LIMITS } from '@api/base/fields'
import { useCampaign } from '@renderer/base/campaign/store'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName, optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useMapView } from '@renderer/world/map/store'
import { DENSITIES, type Density } from '@rules/stocking/ground'
import { useDraft } from './draft'
import { newSeed, PICKED, useOrder, WHOLE_MAP } from './order'
import { t } from './texts'

const [campaign, mapView, order, draft] = [useCampaign(), useMapView(), useOrder(), useDraft()]

const areas = computed(() => [
  { value: WHOLE_MAP, label: t('wholeMap') },
  { value: PICKED, label: t('picked') },
  ...optionsByName(campaign.zones),
])
const densities = computed(() =>
  optionsOf(Object.keys(DENSITIES) as Density[], (each) =>
    t(`density.${each}`, { n: DENSITIES[each] }),
  ),
)

async function draw(seed?: string): Promise<void> {
  if (order.region) await draft.draw(order.region, order.place(seed))
}
</script>

<template>
  <DraftForm class="stack" @submit="draw()">
    <div class="fields">
      <SelectField
        v-if="campaign.maps.length > 1"
        :model-value="mapView.map?.id ?? ''"
        :label="t('map')"
        :options="optionsByName(campaign.maps)"
        @update:model-value="mapView.mapId = $event"
      />
      <SelectField
        :model-value="order.zone || order.isPicking ? order.form.area : WHOLE_MAP"
        :label="t('region')"
        :options="areas"
        @update:model-value="order.form.area = $event"
      />
      <SelectField v-model="order.form.density" :label="t('density')" :options="densities" />
      <NumberField
        v-if="order.summary?.unzoned"
        v-model="order.form.danger"
        :label="t('danger')"
        :min="1"
        :max="LIMITS.level"
      />
      <TextField v-model="order.form.seed" :label="t('seed')" :placeholder="t('anySeed')" />
    </div>
    <div v-if="draft.progress !== undefined" class="row">
      <progress class="grow" :value="draft.progress" :aria-label="t('drawing')" />
      <button type="button" class="button" @click="draft.cancel">{{ common('cancel') }}</button>
    </div>
    <div v-else class="row wrap">
      <button class="button nowrap" :class="{ primary: !draft.region }" :disabled="!order.canDraw">
        {{ t('draw') }}
      </button>
      <button
        type="button"
        class="button nowrap"
        :disabled="!order.canDraw"
        @click="draw(newSeed())"
      >
        <Dices :size="16" /> {{ t('drawAnother') }}
      </button>
      <CheckField
        v-model="order.form.mayRepeat"
        :label="t('mayRepeat')"
        :title="t('mayRepeatHint')"
      />
      <span class="quiet fine">{{ draft.region ? t('keepsLocked') : order.estimate }}</span>
    </div>
    <FailureLine :failure="order.error ?? draft.failure" role="alert" />
  </DraftForm>
</template>
