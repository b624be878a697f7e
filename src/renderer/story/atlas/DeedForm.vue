<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { MAX_GROWTH, type Deed, type Faction } from '@api/play/faction'
import { useCampaign } from '@renderer/base/campaign/store'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import AssaultDaysField from '@renderer/play/holding/AssaultDaysField.vue'
import { useHoldings } from '@renderer/play/holding/holdings'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName, optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { groupName } from '@wording/base/names'
import RecordField from './RecordField.vue'
import { t } from './texts'

const KINDS: Deed['kind'][] = ['march', 'besiege', 'assault', 'relieve', 'seize', 'grow', 'rumour']

const { faction } = defineProps<{ faction: Faction }>()
const emit = defineEmits<{ add: [deed: Deed] }>()
const campaign = useCampaign()
const holdings = useHoldings()
const forces = computed(() =>
  campaign.forces.map((force) => ({ value: force.id, label: groupName(translator, force) })),
)
const draft = reactive({
  kind: (faction.forceIds.length > 0 ? 'march' : 'seize') as Deed['kind'],
  groupId: faction.forceIds[0] ?? forces.value[0]?.value,
  zoneId: campaign.zones.at(-1)?.id,
  hexes: 1,
  placeId: null as string | null,
  rumourId: null as string | null,
})
const chosenHoldingId = ref<string>()
const assaultEvery = ref(campaign.rules.assaultEvery || null)
const holdingId = computed(() => chosenHoldingId.value ?? holdings.value[0]?.id)
const isOfSiege = computed(() => ['besiege', 'assault', 'relieve'].includes(draft.kind))

const deed = computed((): Deed | undefined => {
  const { kind, groupId, zoneId, hexes, placeId, rumourId } = draft
  if (kind === 'march') return groupId && placeId ? { kind, groupId, placeId } : undefined
  if (kind === 'grow') return zoneId ? { kind, zoneId, hexes } : undefined
  if (kind === 'seize') return placeId ? { kind, placeId } : undefined
  if (kind === 'rumour') return rumourId ? { kind, rumourId } : undefined
  if (!groupId || !holdingId.value) return undefined
  const order = { groupId, placeId: holdingId.value }
  return kind === 'besiege'
    ? { kind, ...order, assaultEvery: assaultEvery.value }
    : { kind, ...order }
})
</script>

<template>
  <DraftForm class="stack" @submit="deed && emit('add', deed)">
    <SelectField
      v-model="draft.kind"
      :label="t('deed')"
      :options="optionsOf(KINDS, (kind) => t(`deed.${kind}`))"
    />
    <template v-if="draft.kind === 'march' || isOfSiege">
      <SelectField
        v-if="draft.groupId"
        v-model="draft.groupId"
        :label="t('force')"
        :options="forces"
      />
      <p v-else class="quiet">{{ t('noForces') }}</p>
    </template>
    <template v-if="draft.kind === 'grow'">
      <div v-if="draft.zoneId" class="row">
        <SelectField
          v-model="draft.zoneId"
          class="grow"
          :label="t('zone')"
          :options="optionsByName(campaign.zones)"
        />
        <NumberField
          v-model="draft.hexes"
          class="narrow"
          :label="t('byHexes')"
          :min="1"
          :max="MAX_GROWTH"
        />
      </div>
      <p v-else class="quiet">{{ t('noZones') }}</p>
    </template>
    <template v-else-if="isOfSiege">
      <SelectField
        v-if="holdingId"
        :label="t('aHolding')"
        :options="optionsByName(holdings)"
        :model-value="holdingId"
        @update:model-value="chosenHoldingId = $event"
      />
      <p v-else class="quiet">{{ t('noHoldings') }}</p>
      <AssaultDaysField v-if="draft.kind === 'besiege'" v-model="assaultEvery" />
    </template>
    <RecordField
      v-else-if="draft.kind === 'rumour'"
      v-model="draft.rumourId"
      required
      :label="t('aRumour')"
      :among="['rumours']"
    />
    <RecordField v-else v-model="draft.placeId" required :label="t('aPlace')" :among="['places']" />
    <button class="button primary start" :disabled="!deed">{{ common('add') }}</button>
  </DraftForm>
</template>
