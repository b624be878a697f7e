<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Food } from '@api/play/crusade'
import type { GroupView } from '@api/play/group'
import type { Budget } from '@api/play/holding'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { translator } from '@renderer/i18n'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import HintTip from '@renderer/ui/HintTip.vue'
import { DAY } from '@rules/calendar/time'
import { groupName } from '@wording/base/names'
import { GROUP_TONES, whereabouts } from '../group/status'
import { useSelection } from '../map/selection'
import RiskChip from '../skirmish/RiskChip.vue'
import { t } from './texts'

const [FEW_DAYS, WEEK] = [3, 7]

const { group, food, budget } = defineProps<{
  group: GroupView
  food: Food | undefined
  budget: Budget | undefined
}>()
const [campaign, selection] = [useCampaign(), useSelection()]
const isParty = computed(() => group.kind === 'party')
const toneOf = (days: number) => (days < FEW_DAYS ? 'bad' : days < WEEK ? 'warn' : 'good')

const foodWorking = computed(() =>
  [
    t('foodWorking', { rations: group.rations, appetite: group.appetite }),
    ...(food?.holding ? [t('foodShared', { holding: food.holding })] : []),
  ].join(' '),
)

const wage = computed(() => {
  const own = budget?.wages.find(({ id }) => id === group.id)?.amount ?? 0
  if (own === 0 || !budget) return undefined
  const { pay, income, treasury, shortAt } = budget
  const days = Math.floor(((shortAt ?? Infinity) - campaign.now) / DAY)
  return { days, working: t('payWorking', { own, pay, income, treasury }) }
})
</script>

<template>
  <tr>
    <th>
      <RouterLink
        class="row"
        :to="isParty ? linkTo('map') : linkTo('squads', group.id)"
        @click="isParty && selection.find(group.id)"
      >
        <GlyphIcon :glyph="group.glyph" :class="GROUP_TONES[group.kind]" />
        <span>
          {{ groupName(translator, group) }}
          <span v-if="group.commander" class="quiet fine commander">{{ group.commander }}</span>
        </span>
      </RouterLink>
    </th>
    <td
      v-for="([left, full], column) in [
        [group.headcount, group.fullHeadcount],
        [group.strength, group.fullStrength],
      ] as const"
      :key="column"
      class="nowrap"
    >
      <template v-if="!isParty">
        {{ translator.number(left) }}
        <span v-if="left < full" class="quiet fine">{{ t('ofFull', { n: full }) }}</span>
      </template>
    </td>
    <td>
      <HintTip v-if="food" :text="foodWorking">
        <span class="chip" :class="toneOf(food.days)">{{ t('days', { n: food.days }) }}</span>
      </HintTip>
    </td>
    <td>
      <HintTip v-if="wage" :text="wage.working">
        <span class="chip" :class="toneOf(wage.days)">
          {{ wage.days === Infinity ? t('covered') : t('days', { n: wage.days }) }}
        </span>
      </HintTip>
    </td>
    <td>{{ whereabouts(group) }}</td>
    <td><RiskChip :group-id="group.id" /></td>
  </tr>
</template>

<style scoped>
.commander {
  display: block;
  font-weight: normal;
}
</style>
