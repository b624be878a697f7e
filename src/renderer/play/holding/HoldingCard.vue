<script setup lang="ts">
import { MapPin } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import { OWNERS, type HoldingView } from '@api/play/holding'
import { linkTo } from '@renderer/base/shell/links'
import { act, actUndoably } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import { useMapView } from '@renderer/world/map/store'
import BesiegerRow from './BesiegerRow.vue'
import GarrisonRow from './GarrisonRow.vue'
import NewsLine from './NewsLine.vue'
import SendForm from './SendForm.vue'
import SiegeChip from './SiegeChip.vue'
import SiegePanel from './SiegePanel.vue'
import StoresChip from './StoresChip.vue'
import { t } from './texts'

const { id } = defineProps<{
  /** The id of a place. One that is no holding is offered to become one. */
  id: string
  /** It stands on the page of its place, which has the name already. */
  unnamed?: boolean
}>()
const [mapView, router] = [useMapView(), useRouter()]
const { data: holdings } = useQuery('holding.list', {})
const holding = computed(() => holdings.value?.find((each) => each.id === id))
const edit = (changes: Changes<'holding.edit'>) => act('holding.edit', { id, changes })

function showOnMap(site: HoldingView): unknown {
  mapView.inspect(site)
  return router.push(linkTo('map'))
}
</script>

<template>
  <section v-if="holding" class="stack" :aria-label="t('holdingNamed', { name: holding.name })">
    <div class="row">
      <h3 class="grow">{{ unnamed ? t('holding') : holding.name }}</h3>
      <IconButton
        v-if="!unnamed"
        small
        :icon="MapPin"
        :label="t('showOnMap')"
        @click="showOnMap(holding)"
      />
      <DeleteButton
        :name="t('holdingNamed', { name: holding.name })"
        @click="actUndoably('holding.remove', { id })"
      />
    </div>
    <div class="row wrap">
      <SegmentedChoice
        small
        :label="t('owner')"
        :options="optionsOf(OWNERS, (owner) => t(`owner.${owner}`))"
        :model-value="holding.owner"
        @update:model-value="edit({ owner: $event })"
      />
      <SiegeChip v-if="holding.siege" :siege="holding.siege" />
      <StoresChip :holding />
    </div>
    <div class="fields">
      <NumberField
        :label="t('walls')"
        :max="LIMITS.level"
        :model-value="holding.walls"
        @update:model-value="edit({ walls: $event })"
      />
      <NumberField
        :label="t('rations')"
        :max="LIMITS.amount"
        :model-value="holding.rations"
        @update:model-value="act('holding.supply', { id, by: $event - holding.rations })"
      />
      <NumberField
        v-for="field in ['income', 'harvest'] as const"
        :key="field"
        :label="t(field)"
        :max="LIMITS.amount"
        :model-value="holding[field]"
        @update:model-value="edit({ [field]: $event })"
      />
    </div>

    <div class="stack tight" role="group" :aria-label="t('garrison')">
      <p class="quiet fine">{{ t(holding.garrison.length > 0 ? 'garrison' : 'noGarrison') }}</p>
      <GarrisonRow v-for="force in holding.garrison" :id :key="force.id" :force />
    </div>
    <div v-if="holding.siege || holding.approaching.length > 0" class="stack siege">
      <SiegePanel v-if="holding.siege" :holding :siege="holding.siege" />
      <BesiegerRow v-for="besieger in holding.approaching" :id :key="besieger.id" :besieger />
    </div>
    <div class="row wrap">
      <PopoverButton
        v-if="!holding.siege"
        v-slot="{ close }"
        class="small"
        wide
        :label="t('garrisonWith')"
      >
        <SendForm :holding @done="close" />
      </PopoverButton>
      <PopoverButton v-slot="{ close }" class="small" wide :label="t('besiegeWith')">
        <SendForm :holding against @done="close" />
      </PopoverButton>
    </div>
    <NewsLine :holding />
  </section>
  <div v-else-if="holdings" class="row wrap fine" role="group" :aria-label="t('make')">
    <span class="quiet">{{ t('make') }}</span>
    <button
      v-for="owner in OWNERS"
      :key="owner"
      class="link"
      @click="act('holding.create', { placeId: id, owner })"
    >
      {{ t(`make.${owner}`) }}
    </button>
  </div>
</template>

<style scoped>
.siege {
  padding-left: 10px;
  border-left: 3px solid var(--danger-fill);
}
</style>
