<script setup lang="ts">
import { computed, ref } from 'vue'
import RuleLink from '@renderer/base/campaign/RuleLink.vue'
import { useCampaign } from '@renderer/base/campaign/store'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { toggled } from '@renderer/ui/options'
import WarningLine from '@renderer/ui/WarningLine.vue'
import type { Fighting } from './fighter'
import SkillsetFields from './SkillsetFields.vue'
import { t } from './texts'

const { fighter, fighters } = defineProps<{ fighter: Fighting; fighters: Fighting[] }>()
const campaign = useCampaign()
const [skills, unseeing, free] = [ref(fighter.hidesWith), ref<string[]>([]), ref(false)]

const opponents = computed(() =>
  fighters.filter(({ side, hp, fate }) => side !== fighter.side && hp.value > 0 && !fate),
)
const watched = computed(() => ({
  id: fighter.id,
  observerIds: opponents.value.map(({ id }) => id).filter((id) => !unseeing.value.includes(id)),
}))
const { data: odds } = useQuery('tactics.hidingOdds', () => ({
  ...watched.value,
  skills: skills.value,
}))
</script>

<template>
  <DraftForm class="stack">
    <h3>{{ t('observers') }}</h3>
    <div class="row tight wrap" role="group" :aria-label="t('observers')">
      <button
        v-for="{ id, name } in opponents"
        :key="id"
        type="button"
        class="button small"
        :aria-pressed="!unseeing.includes(id)"
        @click="unseeing = toggled(unseeing, id)"
      >
        {{ name }}
      </button>
    </div>
    <template v-if="fighter.stealth === null">
      <SkillsetFields v-model="skills" :skills="fighter.skills" />
      <p v-if="odds">
        <b class="big">{{ translator.percent(odds.chance) }}</b>
        <ExplainedNumber topic="stealth" signed :figure="odds.bonus" /> {{ t('against') }}
        <ExplainedNumber topic="stealth" :figure="odds.difficulty" />
      </p>
      <WarningLine
        v-if="odds?.chance === 0 && campaign.rules.stealthDifficulty === 'product'"
        class="fine"
      >
        {{ t('unreachable') }} <RuleLink rule="stealthDifficulty" />
      </WarningLine>
      <div class="row">
        <RollButton primary @roll="act('tactics.hide', { ...watched, skills, free }, $event)">{{
          t('hide')
        }}</RollButton>
        <CheckField v-model="free" :label="t('free')" />
      </div>
    </template>
    <template v-else>
      <p class="quiet fine">{{ t('noiseHint') }}</p>
      <RollButton @roll="act('tactics.noise', watched, $event)">{{ t('noise') }}</RollButton>
    </template>
  </DraftForm>
  <NumberField
    class="inline"
    :label="t('stored')"
    :blank="t('inTheOpen')"
    :min="-999"
    :max="9999"
    :model-value="fighter.stealth"
    @update:model-value="act('tactics.adjust', { id: fighter.id, changes: { stealth: $event } })"
  />
</template>

<style scoped>
.big {
  margin-right: 8px;
}
</style>
