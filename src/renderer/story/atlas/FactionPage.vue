<script setup lang="ts">
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import type { Faction } from '@api/play/faction'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import { whereabouts } from '@renderer/play/group/status'
import CheckField from '@renderer/ui/CheckField.vue'
import { toggled } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import TextField from '@renderer/ui/TextField.vue'
import { DAY } from '@rules/calendar/time'
import { groupName } from '@wording/base/names'
import RecordChoices from './RecordChoices.vue'
import RecordLink from './RecordLink.vue'
import RecordPage from './RecordPage.vue'
import { useAtlas } from './records'
import StepEditor from './StepEditor.vue'
import { t } from './texts'

const USUAL_GAP = 3 * DAY

const { faction } = defineProps<{ faction: Faction }>()
const [campaign, { steps }] = [useCampaign(), useAtlas()]
const plan = computed(() => steps.value.filter(({ factionId }) => factionId === faction.id))
const forces = computed(() => campaign.forces.filter(({ id }) => faction.forceIds.includes(id)))

const edit = (changes: Changes<'faction.edit'>) => act('faction.edit', { id: faction.id, changes })
const hold = (id: string) => act('place.edit', { id, changes: { factionId: faction.id } })

function addStep(text: string) {
  const last = Math.max(campaign.now, ...plan.value.map(({ at }) => at ?? 0))
  return act('plan.add', { factionId: faction.id, text, at: last + USUAL_GAP })
}
</script>

<template>
  <RecordPage :it="{ shelf: 'factions', record: faction }">
    <template #facts>
      <TextField
        :label="t('aim')"
        :model-value="faction.aim"
        @update:model-value="edit({ aim: $event })"
      />
    </template>

    <section class="stack tight" :aria-label="t('plan')">
      <h3>{{ t('plan') }}</h3>
      <p v-if="plan.length === 0" class="quiet fine">{{ t('planHint') }}</p>
      <StepEditor v-for="step in plan" :key="step.id" :step :faction />
      <QuickAdd :label="t('new.step')" :add="addStep" />
    </section>

    <section class="stack tight" :aria-label="t('owns')">
      <h3>{{ t('owns') }}</h3>
      <p v-for="force in forces" :key="force.id">
        <RecordLink :id="force.id" /> <span class="quiet fine">· {{ whereabouts(force) }}</span>
      </p>
      <div class="row wrap">
        <PopoverButton class="small" :label="t('chooseForces')">
          <CheckField
            v-for="force in campaign.forces"
            :key="force.id"
            :label="groupName(translator, force)"
            :model-value="faction.forceIds.includes(force.id)"
            @update:model-value="edit({ forceIds: toggled(faction.forceIds, force.id, $event) })"
          />
          <p v-if="campaign.forces.length === 0" class="quiet">{{ t('noForces') }}</p>
        </PopoverButton>
        <PopoverButton v-slot="{ close }" class="small" :label="t('addHolding')">
          <RecordChoices :among="['places']" @pick="(hold($event), close())" />
        </PopoverButton>
      </div>
    </section>
  </RecordPage>
</template>
