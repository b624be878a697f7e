<script setup lang="ts">
import { Backpack, LocateFixed, Move, Split } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Failure } from '@api/base/errors'
import type { Forecast } from '@api/play/travel'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { translator } from '@renderer/i18n'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { useMapView } from '@renderer/world/map/store'
import { groupName } from '@wording/base/names'
import CampStatus from '../camp/CampStatus.vue'
import GroupCheckButton from '../check/GroupCheckButton.vue'
import EffectChips from '../effect/EffectChips.vue'
import GroupEffects from '../effect/GroupEffects.vue'
import EncounterCard from '../encounter/EncounterCard.vue'
import { useGame } from '../game'
import { useSelection } from '../map/selection'
import { t as moneyText } from '../money/texts'
import ReportList from '../report/ReportList.vue'
import MarketsHere from '../town/MarketsHere.vue'
import FightOrderField from '../skirmish/FightOrderField.vue'
import RecruitForm from '../squad/RecruitForm.vue'
import MarchControls from '../travel/MarchControls.vue'
import FatigueClock from './FatigueClock.vue'
import FoodChip from './FoodChip.vue'
import GroupCard from './GroupCard.vue'
import ModeField from './ModeField.vue'
import RegroupForms from './RegroupForms.vue'
import { GROUP_TONES, whereabouts } from './status'
import StoreFields from './StoreFields.vue'
import { t } from './texts'
import WalkerFields from './WalkerFields.vue'

defineProps<{ forecast?: Forecast; noWay?: Failure }>()
const [campaign, mapView] = [useCampaign(), useMapView()]
const selection = useSelection()
const game = useGame()
const group = computed(() => selection.group)
const others = computed(() => campaign.groups.filter(({ id }) => id !== group.value.id))
const muster = computed(() => {
  const { headcount: n, fullHeadcount: full, strength } = group.value
  return t('muster', { n, full, strength })
})
const walkers = computed(() => {
  const { mode, walkerIds } = group.value
  const members = mode === 'riding' ? campaign.membersOf(group.value) : []
  return members.flatMap(({ id, name }) => (walkerIds.includes(id) ? name : []))
})
</script>

<template>
  <header class="stack tight">
    <div class="row">
      <GlyphIcon :glyph="group.glyph" :size="26" :class="GROUP_TONES[group.kind]" />
      <h2 class="grow clip">{{ groupName(translator, group) }}</h2>
      <PopoverButton square :icon="Backpack" :label="t('stores')">
        <StoreFields :group />
        <RouterLink v-if="group.kind === 'party'" class="link" :to="linkTo('prep', 'ledger')">{{
          moneyText('ledger')
        }}</RouterLink>
        <ModeField :group />
        <WalkerFields :group />
        <RouterLink v-if="group.kind !== 'party'" class="link" :to="linkTo('squads', group.id)">{{
          t('sheet')
        }}</RouterLink>
      </PopoverButton>
      <GroupEffects :group-id="group.id" />
      <PopoverButton v-slot="{ close }" square :icon="Split" :label="t('regroup')">
        <RegroupForms :group @done="(selection.select($event), close())" />
      </PopoverButton>
      <template v-if="group.at">
        <IconButton
          small
          :icon="LocateFixed"
          :label="t('showOnMap')"
          @click="selection.find(group.id)"
        />
        <IconButton
          small
          :icon="Move"
          :label="t('move')"
          :aria-pressed="mapView.tool === 'put'"
          @click="mapView.tool = 'put'"
        />
      </template>
    </div>
    <p class="row">
      <span class="quiet grow two-lines">{{ whereabouts(group) }}</span>
      <FoodChip :group />
      <GroupCheckButton v-if="campaign.membersOf(group).length > 0" square :group-id="group.id" />
    </p>
    <EffectChips :id="group.id" />
    <p v-if="walkers.length > 0" class="quiet fine">
      {{ t('walkers', { names: translator.list(walkers) }) }}
    </p>
  </header>

  <EncounterCard v-for="encounter in campaign.openEncounters" :key="encounter.id" :encounter />
  <ReportList />
  <slot name="requests" />
  <MarketsHere v-if="group.kind === 'party'" :group-id="group.id" />
  <FatigueClock v-if="group.fatigue" :clock="group.fatigue">{{ muster }}</FatigueClock>
  <p v-else-if="group.kind !== 'party'">{{ muster }}</p>
  <template v-else>
    <component :is="game.vitals" :group-id="group.id" />
    <RouterLink
      v-if="group.kind === 'party' && campaign.membersOf(group).length === 0"
      class="button"
      :to="linkTo('heroes', 'new')"
    >
      {{ t('noHeroes') }}
    </RouterLink>
  </template>

  <CampStatus v-if="group.camp && !group.camp.planned" :group :camp="group.camp" />
  <MarchControls
    v-if="mapView.map && group.mapId === mapView.map.id"
    :map="mapView.map"
    :forecast
    :no-way
  />
  <button v-else class="button primary" @click="mapView.tool = 'put'">{{ t('put') }}</button>

  <template v-if="group.kind === 'squad'">
    <FightOrderField :squad="group" />
    <RecruitForm :squad="group" />
  </template>

  <section v-if="others.length > 0" class="stack tight">
    <h3>{{ t('others') }}</h3>
    <GroupCard
      v-for="other in others"
      :key="other.id"
      :group="other"
      @click="selection.find(other.id)"
    />
  </section>
</template>
