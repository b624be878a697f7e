<script setup lang="ts">
import { computed } from 'vue'
import { FORCE_KINDS } from '@api/play/group'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import LongList from '@renderer/ui/LongList.vue'
import ForceRow from './ForceRow.vue'
import { t } from './texts'

const campaign = useCampaign()
const { data: foods } = useQuery('crusade.food', {})
const { data: budget } = useQuery('holding.budget', {})
const foodOf = computed(() => new Map(foods.value?.map((food) => [food.groupId, food])))
const forces = computed(() =>
  ['party', ...FORCE_KINDS].flatMap((kind) => campaign.groups.filter((each) => each.kind === kind)),
)
</script>

<template>
  <div class="card">
    <table :aria-label="t('forces')">
      <thead>
        <tr>
          <th>{{ t('force') }}</th>
          <th>{{ t('heads') }}</th>
          <th>{{ word('squadStrength') }}</th>
          <th v-for="column in ['food', 'pay', 'orders', 'risk'] as const" :key="column">
            {{ t(column) }}
          </th>
        </tr>
      </thead>
      <LongList v-slot="{ some }" :items="forces" :row-height="44" in-table>
        <ForceRow
          v-for="group in some"
          :key="group.id"
          :group
          :food="foodOf.get(group.id)"
          :budget
        />
      </LongList>
    </table>
    <p v-if="campaign.forces.length === 0" class="quiet">{{ t('noSquads') }}</p>
  </div>
</template>

<style scoped>
.card {
  overflow-x: auto;
}
</style>
