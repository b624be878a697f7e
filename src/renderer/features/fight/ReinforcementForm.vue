<script setup lang="ts">
import type { FightView } from '@api/fight'
import type { Input } from '@api/index'
import { computed, ref } from 'vue'
import { act } from '../../calls/act'
import CheckField from '../../ui/CheckField.vue'
import FoePicker from '../bestiary/FoePicker.vue'
import { useCampaign } from '../campaign/store'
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
  <FoePicker @pick="(foeId, count) => add({ foeId, count })" />
</template>
