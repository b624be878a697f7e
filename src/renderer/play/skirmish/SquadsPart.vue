<script setup lang="ts">
import { computed } from 'vue'
import type { Named } from '@api/base/fields'
import type { EncounterView } from '@api/play/encounter'
import { advanceOf } from '@api/play/skirmish'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { bonusOf } from '@rules/crusade/skirmish'
import { groupName } from '@wording/base/names'
import SkirmishControls from './SkirmishControls.vue'
import SkirmishOdds from './SkirmishOdds.vue'
import { t } from './texts'

/** All that squads do, or could do, in an open encounter. It is empty where they have no part. */
const { encounter } = defineProps<{ encounter: EncounterView }>()
const id = computed(() => encounter.id)
const { data: skirmish } = useQuery('skirmish.preview', () => ({ id: id.value }))
const namesOf = (all: Named[]) => translator.list(all.map((each) => groupName(translator, each)))

const aid = computed(() => {
  const { aid: given, rating } = encounter
  if (!given || rating === null) return ''
  const n = Math.min(rating, advanceOf(given))
  const names = [namesOf(given.squads), given.walls > 0 && t('walls', { n: given.walls })]
  const who = t('aid', { names: names.filter(Boolean).join(', ') })
  return `${who} ${t('paid', { n, rating, left: rating - n })}`
})
const offer = computed(() => {
  if (!skirmish.value?.party) return ''
  const { squads, rating } = skirmish.value
  return t('wouldPay', {
    names: namesOf(squads),
    n: Math.min(rating, bonusOf(skirmish.value)),
    rating,
  })
})
</script>

<template>
  <div
    v-if="aid || offer || !encounter.isParty"
    class="stack tight"
    role="group"
    :aria-label="t('skirmish')"
  >
    <template v-if="!encounter.isParty">
      <template v-if="skirmish">
        <SkirmishOdds :skirmish />
        <SkirmishControls :id :skirmish />
      </template>
      <button v-else class="button small start" @click="act('skirmish.avoid', { id })">
        {{ t(encounter.kind === 'fight' ? 'avoid' : 'rideOn') }}
      </button>
    </template>
    <p v-if="aid" class="fine">{{ aid }}</p>
    <template v-if="offer">
      <p class="fine">{{ offer }}</p>
      <button class="button small start" @click="act('skirmish.join', { id })">
        {{ t(encounter.isParty ? 'squadsJoin' : 'partyJoins') }}
      </button>
    </template>
  </div>
</template>
