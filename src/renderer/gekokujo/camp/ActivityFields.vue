<script setup lang="ts">
import { computed } from 'vue'
import type { HeroView } from '@api/gekokujo/sheet'
import { USUAL_PORTIONS, type Activity } from '@api/play/camp'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { useBelongings } from '../item/belongings'
import ApproachFields from '../rolls/ApproachFields.vue'
import { USUAL_DIFFICULTY, usualApproach } from '../rolls/blank'
import DifficultyField from '../rolls/DifficultyField.vue'
import { blankCraftOrder, blankLesson } from '../workshop/blank'
import CraftOrderFields from '../workshop/CraftOrderFields.vue'
import LessonFields from '../workshop/LessonFields.vue'
import { t as workshopText } from '../workshop/texts'
import { t } from './texts'

const KINDS = ['none', 'repair', 'craft', 'learn', 'hunt', 'other'] as const

const { hero } = defineProps<{ hero: HeroView }>()
const activity = defineModel<Activity | undefined>({ required: true })
const [belongings, campaign] = [useBelongings(), useCampaign()]
const damaged = computed(() =>
  belongings.value
    .filter(({ item }) => item.condition === 'damaged')
    .map(({ item, label }) => ({ value: item.id, label })),
)

const { data: supplies } = useQuery('workshop.supplies', () =>
  activity.value?.kind === 'repair' ? { heroId: hero.id, materialIds: [] } : undefined,
)

/** A hero mends their own things first. */
const firstDamaged = () =>
  hero.items.find(({ condition }) => condition === 'damaged')?.id ?? damaged.value[0]?.value

const blanks: Record<(typeof KINDS)[number], () => Activity | undefined> = {
  none: () => undefined,
  repair: () => ({ kind: 'repair', itemId: firstDamaged() ?? '' }),
  craft: () => ({ kind: 'craft', order: blankCraftOrder(hero) }),
  learn: () => ({ kind: 'learn', lesson: blankLesson(hero) }),
  hunt: () => ({
    kind: 'hunt',
    approach: usualApproach(hero, 'survival'),
    difficulty: USUAL_DIFFICULTY,
    portions: USUAL_PORTIONS,
  }),
  other: () => ({ kind: 'other', text: '' }),
}

const kind = computed({
  get: () => activity.value?.kind ?? 'none',
  set: (chosen) => (activity.value = blanks[chosen]()),
})

const { data: huntOdds } = useQuery('check.odds', () => {
  if (activity.value?.kind !== 'hunt') return undefined
  return {
    heroId: hero.id,
    approach: activity.value.approach,
    difficulty: activity.value.difficulty,
  }
})
</script>

<template>
  <p v-if="hero.task" class="quiet fine">
    {{ t('busy', { subject: hero.task.subject, time: campaign.dates.moment(hero.task.endsAt) }) }}
  </p>
  <SelectField
    v-if="!hero.task || activity"
    v-model="kind"
    class="inline"
    :label="t('does')"
    :options="optionsOf(KINDS, (each) => t(`activity.${each}`))"
  />
  <template v-if="activity?.kind === 'repair'">
    <SelectField
      v-if="damaged.length > 0"
      v-model="activity.itemId"
      class="inline"
      :label="t('item')"
      :options="damaged"
    />
    <WarningLine v-else class="fine">{{ t('nothingDamaged') }}</WarningLine>
    <p class="quiet fine">{{ t('repairHint') }}</p>
    <WarningLine v-if="supplies && !supplies.tools" class="fine">{{
      workshopText('noTools')
    }}</WarningLine>
  </template>
  <CraftOrderFields v-else-if="activity?.kind === 'craft'" v-model="activity.order" :hero />
  <LessonFields v-else-if="activity?.kind === 'learn'" v-model="activity.lesson" :hero />
  <template v-else-if="activity?.kind === 'hunt'">
    <ApproachFields v-model="activity.approach" :hero>
      <DifficultyField v-model="activity.difficulty" />
      <NumberField v-model="activity.portions" :label="t('portions')" :min="1" :max="1000" />
    </ApproachFields>
    <p v-if="huntOdds" class="fine">
      {{ t('huntChance', { chance: translator.percent(huntOdds.chances.anySuccess) }) }}
    </p>
  </template>
  <TextField
    v-else-if="activity?.kind === 'other'"
    v-model="activity.text"
    class="inline"
    required
    :label="t('what')"
  />
</template>
