<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, reactive } from 'vue'
import type { CharacterView } from '@api/kaminohikari/sheet'
import RuleLink from '@renderer/base/campaign/RuleLink.vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { translator, word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf, orNone } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { BODY_PARTS, type BodyPart } from '@rules/kaminohikari/location'
import { SEVERITIES } from '@rules/kaminohikari/wounds'
import BleedRow from '../wounds/BleedRow.vue'
import WoundRow from '../wounds/WoundRow.vue'
import { t } from './texts'

const { character, offers = true } = defineProps<{
  character: CharacterView
  /** Off where the screen already asks what a new wound does. */
  offers?: boolean
}>()
const [campaign, { id }] = [useCampaign(), character]
const hit = reactive({ damage: 1, part: null as BodyPart | null, bleeds: false, note: '' })
const threshold = computed(() => character.stats.threshold.value)
</script>

<template>
  <div class="row">
    <h3 class="grow">{{ word('source.wounds') }}</h3>
    <ExplainedNumber v-if="character.penalty.value" topic="wounds" :figure="character.penalty">{{
      t('penalty', { n: translator.signed(character.penalty.value) })
    }}</ExplainedNumber>
    <PopoverButton v-slot="{ close }" class="small" :icon="Plus" :label="t('hurt')">
      <DraftForm class="stack" @submit="act('wound.hit', { id, ...hit }).then(close)">
        <div class="fields">
          <NumberField v-model="hit.damage" :label="word('source.damage')" :max="9999" />
          <SelectField
            v-model="hit.part"
            :label="t('place')"
            :options="orNone(optionsOf(BODY_PARTS, (part) => word(`body.${part}`)))"
          />
          <TextField v-model="hit.note" :label="common('reason')" />
          <CheckField v-model="hit.bleeds" :label="t('cuts')" />
        </div>
        <button class="button primary">{{ t('judge') }}</button>
        <h3>{{ t('orByHand') }}</h3>
        <div class="row tight wrap">
          <button
            v-for="severity in SEVERITIES"
            :key="severity"
            type="button"
            class="button small"
            @click="act('wound.add', { id, severity, part: hit.part, note: hit.note })"
          >
            {{ word(`band.${severity}`) }}
          </button>
          <button
            type="button"
            class="button small"
            @click="act('wound.setDying', { id, dying: true })"
          >
            {{ word('band.dying') }}
          </button>
        </div>
      </DraftForm>
    </PopoverButton>
  </div>
  <p class="quiet fine">{{ t('bands', { a: threshold, b: 2 * threshold, c: 3 * threshold }) }}</p>
  <WarningLine v-if="character.state.doomed">{{ t('doomed') }}</WarningLine>
  <button
    v-if="character.state.doomed && 'status' in character && character.status !== 'retired'"
    class="button small start"
    @click="act('hero.setStatus', { id, status: 'retired' })"
  >
    {{ t('declareDead') }}
  </button>
  <p v-if="character.state.dying" class="row">
    <b class="grow bad">{{ word('band.dying') }}</b>
    <button class="button small" @click="act('wound.setDying', { id, dying: false })">
      {{ t('revive') }}
    </button>
  </p>
  <ul v-if="character.state.wounds.length > 0">
    <WoundRow
      v-for="(wound, index) in character.state.wounds"
      :key="index"
      :character
      :wound
      :index
      :offers
    />
  </ul>
  <p v-if="character.state.bloodLoss > 0">{{ t('bloodLoss', { n: character.state.bloodLoss }) }}</p>
  <BleedRow v-for="bleed in character.state.bleeds" :id :key="bleed.id" :bleed />
  <WarningLine
    v-if="character.state.bleeds.length > 0 && campaign.rules.bleeding === 'asWounds'"
    class="fine"
    >{{ t('brutal') }} <RuleLink rule="bleeding"
  /></WarningLine>
</template>
