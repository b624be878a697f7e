<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Input } from '@api/base/endpoints'
import type { FightView } from '@api/play/fight'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import CheckField from '@renderer/ui/CheckField.vue'
import FoePicker from '../foe/FoePicker.vue'
import { t } from './texts'

const { fight } = defineProps<{ fight: FightView }>()
const campaign = useCampaign()
const [hidden, allied] = [ref(false), ref(false)]
const absent = computed(() =>
  campaign.roster.filter(
    ({ id, status }) =>
      status !== 'retired' && !fight.combatants.some(({ heroId }) => heroId === id),
  ),
)

const add = (who: Input<'combatant.add'>['who']) =>
  act('combatant.add', {
    fightId: fight.id,
    who,
    hidden: hidden.value,
    side: allied.value ? 'party' : undefined,
  })
</script>

<template>
  <FoePicker @pick="(foeId, count) => add({ foeId, count })" />
  <div class="stack tight">
    <CheckField v-model="hidden" :label="t('addHidden')" />
    <CheckField v-model="allied" :label="t('addAllies')" />
  </div>
  <div v-if="absent.length > 0" class="row tight wrap">
    <button
      v-for="{ id, name } in absent"
      :key="id"
      class="button small"
      @click="add({ heroId: id })"
    >
      + {{ name }}
    </button>
  </div>
</template>
