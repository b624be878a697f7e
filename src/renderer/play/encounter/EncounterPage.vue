<script setup lang="ts">
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import type { EncounterView } from '@api/play/encounter'
import { ENCOUNTER_KINDS } from '@api/world/event'
import { useCampaign } from '@renderer/base/campaign/store'
import NotesPair from '@renderer/base/prose/NotesPair.vue'
import { act } from '@renderer/calls/act'
import { translator, word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { optionsOf } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { groupName, spotName } from '@wording/base/names'
import { useFightOpening } from '../fight/opening'
import FoeCounts from '../foe/FoeCounts.vue'
import { useGame } from '../game'
import SquadsPart from '../skirmish/SquadsPart.vue'
import ClosedEncounter from './ClosedEncounter.vue'
import EndingForm from './EndingForm.vue'
import ProposalActions from './ProposalActions.vue'
import RatingForm from './RatingForm.vue'
import { t } from './texts'

const { encounter } = defineProps<{ encounter: EncounterView }>()
const campaign = useCampaign()
const { ratedFights } = useGame()
const openFight = useFightOpening()
const progress = ratedFights?.useProgress(() => encounter)
const isFight = computed(() => encounter.kind === 'fight')
const notesId = computed(() => encounter.preparedId ?? encounter.id)
const edit = (changes: Changes<'encounter.edit'>) =>
  act('encounter.edit', { id: encounter.id, changes })

const whereAndWhen = computed(() => {
  const { group, at, spot, zone } = encounter
  return [
    groupName(translator, group),
    campaign.dates.moment(at),
    spot && t('hex', { at: spotName(spot) }),
    zone && t('zone', { name: zone }),
  ]
    .filter(Boolean)
    .join(' · ')
})
</script>

<template>
  <div class="page">
    <header class="row">
      <GlyphIcon :glyph="isFight ? 'skull' : 'question'" :size="38" class="bad emblem" />
      <div class="grow">
        <TextField
          class="title"
          bare
          :label="t('title')"
          :placeholder="word(`encounter.${encounter.kind}`)"
          :model-value="encounter.title"
          @update:model-value="edit({ title: $event })"
        />
        <p class="quiet">{{ whereAndWhen }}</p>
      </div>
      <template v-if="!encounter.outcome">
        <SelectField
          bare
          :label="common('kind')"
          :options="optionsOf(ENCOUNTER_KINDS, (kind) => word(`encounter.${kind}`))"
          :model-value="encounter.kind"
          @update:model-value="edit({ kind: $event })"
        />
        <PopoverButton
          v-if="isFight && (encounter.rating || !ratedFights)"
          v-slot="{ close }"
          :label="word('rating', { n: encounter.rating ?? '—' })"
          :title="word('changeRating')"
        >
          <RatingForm :encounter @done="close" />
        </PopoverButton>
      </template>
    </header>

    <section v-if="encounter.proposed && !encounter.outcome" class="card stack">
      <p class="quiet">{{ t('proposalHint') }}</p>
      <ProposalActions :encounter />
    </section>
    <section v-if="encounter.tactical || (isFight && !encounter.outcome)" class="row top">
      <FoeCounts
        v-if="!encounter.tactical"
        class="grow"
        :model-value="encounter.foes"
        @update:model-value="edit({ foes: $event })"
      />
      <button
        class="button"
        :class="{ primary: encounter.tactical || !ratedFights }"
        @click="openFight(encounter)"
      >
        <GlyphIcon glyph="swords" /> {{ t(encounter.tactical ? 'toBoard' : 'fightItOut') }}
      </button>
    </section>
    <ClosedEncounter v-if="encounter.outcome" :encounter :outcome="encounter.outcome" />
    <section
      v-else-if="isFight && !encounter.rating && !encounter.tactical && ratedFights"
      class="card stack"
    >
      <p>{{ t('needsRating') }}</p>
      <RatingForm class="start" :encounter />
    </section>
    <SquadsPart v-if="!encounter.outcome" class="card" :encounter />

    <component :is="ratedFights.panel" v-if="ratedFights" :encounter />
    <EndingForm v-if="!encounter.outcome" :encounter :progress />
    <NotesPair :key="notesId" :owner-id="notesId" />
  </div>
</template>

<style scoped>
.emblem {
  margin-right: 8px;
}
</style>
