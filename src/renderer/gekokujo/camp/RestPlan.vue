<script setup lang="ts">
import { computed } from 'vue'
import type { CallOptions } from '@api/base/contract'
import type { CampPlan } from '@api/play/camp'
import type { GroupView } from '@api/play/group'
import { useRemembered } from '@renderer/base/campaign/remembered'
import RuleLink from '@renderer/base/campaign/RuleLink.vue'
import { useCampaign } from '@renderer/base/campaign/store'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import { usePassingTime } from '@renderer/play/clock/passing'
import BeforeAfter from '@renderer/ui/BeforeAfter.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { REST_MINUTES, type RestKind } from '@rules/travel/rest'
import { useHeroes } from '../sheet/store'
import ActivityFields from './ActivityFields.vue'
import DietFields from './DietFields.vue'
import HeroOutlook from './HeroOutlook.vue'
import { lackIn } from './lacking'
import { t } from './texts'

type Choices = { [Field in 'diets' | 'activities']: Partial<CampPlan[Field]> } & Pick<
  CampPlan,
  'withholdRefresh'
>
const blank = (): Choices => ({ diets: {}, activities: {}, withholdRefresh: false })

const { party, rest } = defineProps<{ party: GroupView; rest: RestKind }>()
const [campaign, pass] = [useCampaign(), usePassingTime()]
const heroes = useHeroes()
const choices = useRemembered(`camp/${party.id}/${rest}`, blank())

/** Leaves out those who have left the party since the plan was begun. */
function ofParty<Choice>(byHero: Partial<Record<string, Choice>>): Record<string, Choice> {
  return Object.fromEntries(
    heroes.inGroup(party).flatMap(({ id }) => (byHero[id] ? [[id, byHero[id]]] : [])),
  )
}
const lacks = computed(() =>
  heroes.inGroup(party).flatMap(({ id, name }) => lackIn(choices.value.activities[id], name) ?? []),
)
/** An activity joins the plan once it is filled in. */
const plan = computed(() => ({
  groupId: party.id,
  rest,
  diets: ofParty(choices.value.diets),
  activities: Object.fromEntries(
    Object.entries(ofParty(choices.value.activities)).filter(([, each]) => !lackIn(each, '')),
  ),
  withholdRefresh: choices.value.withholdRefresh,
}))
const { data: outlook, error } = useQuery('camp.outlook', plan)
const isChancy = computed(() =>
  [...Object.values(plan.value.diets), ...Object.values(plan.value.activities)].some(
    ({ kind }) => kind === 'forage' || kind === 'hunt',
  ),
)
const isBarred = computed(
  () =>
    !outlook.value || outlook.value.short > 0 || lacks.value.length > 0 || party.heldBy !== null,
)

async function take(options?: CallOptions): Promise<void> {
  if (await pass('camp.rest', plan.value, options)) choices.value = blank()
}
</script>

<template>
  <DraftForm
    class="card stack"
    :aria-label="word(`rest.${rest}`)"
    @submit="rest === 'normal' && take()"
  >
    <div class="row">
      <h2 class="grow">{{ word(`rest.${rest}`) }}</h2>
      <span class="quiet">
        {{
          t('until', {
            time: translator.duration(REST_MINUTES[rest]),
            end: campaign.dates.moment(campaign.now + REST_MINUTES[rest]),
          })
        }}
      </span>
    </div>
    <div class="ruled">
      <div
        v-for="hero in heroes.inGroup(party)"
        :key="hero.id"
        class="stack tight"
        role="group"
        :aria-label="hero.name"
      >
        <HeroOutlook
          :name="hero.name"
          :has-spare-ration="Boolean(outlook?.stores.after.rations)"
          :outlook="outlook?.heroes.find(({ id }) => id === hero.id)"
        />
        <DietFields v-model="choices.diets[hero.id]" :hero :rest :diets="choices.diets" />
        <ActivityFields v-if="rest === 'long'" v-model="choices.activities[hero.id]" :hero />
      </div>
    </div>
    <FailureLine v-for="(lack, index) in lacks" :key="index" :failure="lack" />
    <FailureLine :failure="error" />
    <template v-if="outlook">
      <p class="row wrap stores">
        <span v-for="store in ['rations', 'game', 'mixture'] as const" :key="store">
          <span class="quiet">{{ word(`store.${store}`) }}: </span>
          <BeforeAfter
            :before="outlook.stores.before[store]"
            :after="outlook.stores.after[store]"
          />
        </span>
      </p>
      <p v-if="isChancy" class="quiet fine">{{ t('ifLucky') }}</p>
      <WarningLine v-if="outlook.short > 0">{{
        t(outlook.stores.after.game > 0 ? 'shortOfRations' : 'short', { n: outlook.short })
      }}</WarningLine>
      <WarningLine v-if="outlook.tooSoon">
        {{ t('tooSoon', { hours: campaign.rules.restWarningHours }) }}
        <RuleLink rule="restWarningHours" />
      </WarningLine>
    </template>
    <CheckField
      v-if="outlook?.tooSoon || choices.withholdRefresh"
      v-model="choices.withholdRefresh"
      :label="t('withhold')"
    />
    <RollButton v-if="rest === 'long'" primary :disabled="isBarred" @roll="take">{{
      t('take.long')
    }}</RollButton>
    <button v-else class="button primary start" :disabled="isBarred">{{ t('take.normal') }}</button>
  </DraftForm>
</template>

<style scoped>
.stores {
  gap: 4px 18px;
}
</style>
