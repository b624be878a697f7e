<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { LIMITS } from '@api/base/fields'
import type { EncounterView, Outcome } from '@api/play/encounter'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf, toggled } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import WarePicker from '../catalogue/WarePicker.vue'
import { useGame, type RatedFightProgress } from '../game'
import { t } from './texts'

const { encounter, progress } = defineProps<{
  encounter: EncounterView
  progress?: RatedFightProgress
}>()
const router = useRouter()
const { data: wear } = useQuery('encounter.wear', () => ({ id: encounter.id }))
const draft = reactive({
  xp: 0,
  treasure: 0,
  losses: 0,
  forceLosses: 0,
  routed: false,
  salvage: false,
  sparedItemIds: [] as string[],
})
const [loot, chosen] = [ref(''), ref<Outcome>()]

const [campaign, game, takerId] = [useCampaign(), useGame(), ref<string>()]
const takers = computed(() => [
  ...(game.hasBaggage ? [{ value: undefined, label: t('toBaggage') }] : []),
  ...campaign.roster
    .filter(({ groupId, status }) => groupId === encounter.group.id && status === 'active')
    .map(({ id, name }) => ({ value: id, label: name })),
])
const lootTo = computed(() => takerId.value ?? takers.value[0]?.value)

const outcomes = computed((): [Outcome, ...Outcome[]] =>
  encounter.kind === 'fight' ? ['won', 'fled', 'lost', 'cancelled'] : ['resolved', 'cancelled'],
)
const outcome = computed({
  get: () => outcomes.value.find((each) => each === chosen.value) ?? outcomes.value[0],
  set: (next) => (chosen.value = next),
})
// What prep promised is for a fight that is won, and never for one that is fled.
const prize = computed(() => (/won|resolved/.test(outcome.value) ? encounter.prize : null))
watch(
  () => JSON.stringify(prize.value),
  () => {
    draft.xp = prize.value?.xp ?? 0
    draft.treasure = prize.value?.treasure ?? 0
    loot.value = prize.value?.loot.join('\n') ?? ''
  },
  { immediate: true },
)
// Squads that stood with the party lose as in a skirmish that ended the same way.
const { data: skirmish } = useQuery('skirmish.preview', () =>
  encounter.aid ? { id: encounter.id } : undefined,
)
const toll = computed(() =>
  skirmish.value?.outcomes.find(
    ({ degree }) => degree === (outcome.value === 'won' ? 'success' : 'failure'),
  ),
)
watch(
  () => JSON.stringify(toll.value),
  () => {
    draft.losses = toll.value?.losses ?? 0
    draft.forceLosses = toll.value?.forceLosses ?? 0
  },
)
const isEarly = computed(
  () => outcome.value === 'won' && !encounter.tactical && progress?.isWon === false,
)

async function close(): Promise<void> {
  const items = loot.value.split('\n').filter((line) => line.trim())
  const done = await act('encounter.close', {
    id: encounter.id,
    outcome: outcome.value,
    loot: items,
    lootTo: lootTo.value,
    ...draft,
  })
  if (done) await router.push(linkTo('map'))
}
</script>

<template>
  <DraftForm class="card stack" :aria-label="t('ending')" @submit="close">
    <div class="row">
      <h3 class="grow">{{ t('ending') }}</h3>
      <SegmentedChoice
        v-model="outcome"
        :label="t('outcome')"
        :options="optionsOf(outcomes, (each) => word(`outcome.${each}`))"
      />
    </div>
    <p v-if="outcome === 'cancelled'" class="quiet">{{ word('hint.cancelledEncounter') }}</p>
    <template v-else>
      <div class="row top">
        <NumberField
          v-if="encounter.isParty"
          v-model="draft.xp"
          :label="t('xp')"
          :max="LIMITS.amount"
        />
        <NumberField
          v-if="!encounter.isParty || encounter.aid?.squads.length"
          v-model="draft.losses"
          :label="t(encounter.isParty ? 'squadLosses' : 'losses')"
          :max="LIMITS.amount"
        />
        <NumberField
          v-if="encounter.forceId"
          v-model="draft.forceLosses"
          :label="t('forceLosses')"
          :max="LIMITS.amount"
        />
        <NumberField v-model="draft.treasure" :label="t('treasure')" :max="LIMITS.amount" />
        <TextField v-model="loot" class="grow" multiline :label="t('loot')" />
        <WarePicker square :kinds="['item']" @pick="loot = `${loot}\n${$event.name}`.trim()" />
      </div>
      <SelectField
        v-if="loot.trim() && takers.length > 1"
        class="start"
        :label="t('lootTo')"
        :options="takers"
        :model-value="lootTo"
        @update:model-value="takerId = $event"
      />
      <p v-if="prize" class="quiet fine">{{ t('promised') }}</p>
      <p v-else-if="progress?.awardHint" class="quiet fine">{{ progress.awardHint }}</p>
      <CheckField
        v-for="item in wear"
        :key="item.id"
        :label="t('wears', item)"
        :model-value="!draft.sparedItemIds.includes(item.id)"
        @update:model-value="draft.sparedItemIds = toggled(draft.sparedItemIds, item.id)"
      />
      <CheckField v-if="encounter.forceId" v-model="draft.routed" :label="t('routed')" />
      <CheckField v-if="encounter.kind === 'fight'" v-model="draft.salvage" :label="t('salvage')" />
    </template>
    <div class="row">
      <button class="button" :class="{ primary: !isEarly }">{{ t('finish') }}</button>
      <span v-if="isEarly" class="quiet">{{ t('unpaid') }}</span>
    </div>
  </DraftForm>
</template>
