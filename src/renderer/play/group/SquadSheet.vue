<script setup lang="ts">
import { RouterLink, useRouter } from 'vue-router'
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import { GROUP_GLYPHS } from '@api/base/glyphs'
import { FORCE_KINDS, isFriendly, type GroupView } from '@api/play/group'
import NotesPair from '@renderer/base/prose/NotesPair.vue'
import { linkTo } from '@renderer/base/shell/links'
import { act, actUndoably } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import GlyphPicker from '@renderer/ui/GlyphPicker.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { spotName } from '@wording/base/names'
import PayField from '../holding/PayField.vue'
import { useSelection } from '../map/selection'
import FightOrderField from '../skirmish/FightOrderField.vue'
import RiskChip from '../skirmish/RiskChip.vue'
import OrderQueue from '../squad/OrderQueue.vue'
import RecruitForm from '../squad/RecruitForm.vue'
import FatigueClock from './FatigueClock.vue'
import FoodChip from './FoodChip.vue'
import LossForm from './LossForm.vue'
import ModeField from './ModeField.vue'
import RegroupForms from './RegroupForms.vue'
import SightingField from './SightingField.vue'
import { whereabouts } from './status'
import StoreFields from './StoreFields.vue'
import TallyList from './TallyList.vue'
import { t } from './texts'

const { squad } = defineProps<{ squad: GroupView }>()
const [selection, router] = [useSelection(), useRouter()]
const edit = (changes: Changes<'group.edit'>) => act('group.edit', { id: squad.id, changes })
</script>

<template>
  <div class="page">
    <header class="row">
      <div class="grow">
        <TextField
          class="title"
          bare
          required
          :label="t('squadName')"
          :model-value="squad.name ?? ''"
          @update:model-value="edit({ name: $event })"
        />
        <p class="quiet">{{ whereabouts(squad) }} <RiskChip :group-id="squad.id" /></p>
      </div>
      <RouterLink class="button primary" :to="linkTo('map')" @click="selection.find(squad.id)">
        {{ t(squad.at ? 'showOnMap' : 'put') }}
      </RouterLink>
      <button class="button" @click="actUndoably('group.remove', { id: squad.id })">
        {{ t('disband') }}
      </button>
    </header>

    <div class="columns">
      <section class="card stack">
        <div class="fields">
          <TextField
            :label="t('commander')"
            :model-value="squad.commander"
            @update:model-value="edit({ commander: $event })"
          />
          <NumberField
            :label="t('headcount')"
            :max="1_000_000"
            :model-value="squad.headcount"
            @update:model-value="edit({ headcount: $event })"
          />
          <NumberField
            :label="word('squadStrength')"
            :max="LIMITS.level"
            :model-value="squad.strength"
            @update:model-value="edit({ strength: $event })"
          />
          <NumberField
            :label="t('fullHeadcount')"
            :min="squad.headcount"
            :max="1_000_000"
            :model-value="squad.fullHeadcount"
            @update:model-value="edit({ fullHeadcount: $event })"
          />
          <NumberField
            :label="t('fullStrength')"
            :max="LIMITS.level"
            :model-value="squad.fullStrength"
            @update:model-value="edit({ fullStrength: $event })"
          />
          <ModeField :group="squad" />
          <NumberField
            :label="t('hexHours')"
            :blank="t('usual')"
            :min="0.25"
            :step="0.25"
            :max="240"
            :model-value="squad.hexHours"
            @update:model-value="edit({ hexHours: $event })"
          />
          <SelectField
            v-if="squad.kind !== 'party'"
            :label="common('kind')"
            :options="optionsOf(FORCE_KINDS, (kind) => t(`kind.${kind}`))"
            :model-value="squad.kind"
            @update:model-value="edit({ kind: $event })"
          />
        </div>
        <FightOrderField v-if="squad.kind === 'squad'" :squad />
        <OrderQueue :group="squad" />
        <CheckField
          :label="t('rollsEvents')"
          :model-value="squad.rollsEvents"
          @update:model-value="edit({ rollsEvents: $event })"
        />
        <GlyphPicker
          :glyphs="GROUP_GLYPHS"
          :chosen="squad.glyph"
          @choose="edit({ glyph: $event })"
        />
        <p v-if="squad.base" class="row">
          <span class="grow">{{ t('base', { at: spotName(squad.base.at) }) }}</span>
          <button
            v-if="squad.mapId && squad.hex"
            class="button small"
            @click="edit({ base: { mapId: squad.mapId, hex: squad.hex } })"
          >
            {{ t('baseHere') }}
          </button>
        </p>
        <TallyList :group="squad" />
      </section>
      <section class="card stack">
        <SightingField v-if="!isFriendly(squad)" :force="squad" />
        <StoreFields v-if="squad.kind === 'squad'" :group="squad" />
        <FoodChip class="start" :group="squad" />
        <PayField v-if="squad.kind === 'squad'" :group="squad" />
        <FatigueClock v-if="squad.fatigue" :clock="squad.fatigue">{{ t('fatigue') }}</FatigueClock>
        <LossForm :group="squad" />
        <RecruitForm :squad />
        <RegroupForms :group="squad" @done="router.push(linkTo('squads', $event))" />
      </section>
    </div>
    <NotesPair :owner-id="squad.id" />
  </div>
</template>
