<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Deadline } from '@api/play/deadline'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import EncounterCard from '@renderer/play/encounter/EncounterCard.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { useAtlas } from '../atlas/records'
import ForumLink from '../book/ForumLink.vue'
import RequestList from '../session/RequestList.vue'
import { useBriefing } from './store'
import { t } from './texts'

const MOST_PLANS = 5

const [campaign, briefing] = [useCampaign(), useBriefing()]
const { dates } = campaign
const { data: latest } = useQuery('timeline.latest', {})
const { lists, steps, nameOf } = useAtlas()
const { data: deadlines } = useQuery('deadline.list', {})
const { data: requests } = useQuery('request.list', {})

const post = computed(() => latest.value?.post)
const quests = computed(() => lists.value.quests.filter(({ state }) => state === 'open'))
/** Of each faction, the next step that has a time. */
const plans = computed(() => {
  const ahead = steps.value.filter(
    ({ state, at }) => at !== null && (state === 'waiting' || state === 'due'),
  )
  return [...Map.groupBy(ahead, ({ factionId }) => factionId).values()]
    .flatMap((own) => own.slice(0, 1))
    .slice(0, MOST_PLANS)
})
const endOf = ({ endsAt }: Deadline) => endsAt ?? Number.MAX_SAFE_INTEGER
const due = computed(() =>
  deadlines.value
    ?.filter(({ filled, segments }) => filled < segments)
    .sort((a, b) => endOf(a) - endOf(b)),
)
const whenDue = ({ endsAt, filled, segments }: Deadline) =>
  endsAt === null ? word('outOf', { n: filled, max: segments }) : dates.moment(endsAt)
</script>

<template>
  <section class="briefing stack tight" :aria-label="t('title')" @keydown.esc="briefing.close">
    <div class="row">
      <h2>{{ t('title') }}</h2>
      <span class="quiet grow">{{
        briefing.daysAway ? t('away', { n: briefing.daysAway }) : ''
      }}</span>
      <IconButton small :icon="X" :label="common('close')" @click="briefing.close" />
    </div>
    <div class="parts">
      <div role="group" :aria-label="t('lastPost')">
        <h3>{{ t('lastPost') }}</h3>
        <template v-if="post">
          <div class="row wrap fine">
            <RouterLink class="link" :to="linkTo('chronicle', post.id)">{{
              dates.moment(post.at)
            }}</RouterLink>
            <span class="quiet grow">{{ translator.realDate(post.realTime) }}</span>
            <ForumLink :link="post.link" />
          </div>
          <p class="opening two-lines">{{ post.opening }}</p>
        </template>
        <p v-else-if="latest" class="quiet">{{ t('noPost') }}</p>
      </div>
      <div role="group" :aria-label="t('quests')">
        <h3>{{ t('quests') }}</h3>
        <p v-for="{ id, name, dueAt } in quests" :key="id">
          <RouterLink class="link" :to="linkTo('prep', id)">{{ name }}</RouterLink>
          <span v-if="dueAt !== null" class="quiet fine when">{{ dates.moment(dueAt) }}</span>
        </p>
        <p v-if="quests.length === 0" class="quiet">{{ t('noQuests') }}</p>
      </div>
      <div role="group" :aria-label="t('due')">
        <h3>{{ t('due') }}</h3>
        <p v-for="deadline in due" :key="deadline.id">
          <RouterLink class="link" :to="linkTo('prep', 'deadlines')">{{
            deadline.name
          }}</RouterLink>
          <span class="quiet fine when">{{ whenDue(deadline) }}</span>
        </p>
        <p v-for="{ id, factionId, text, at } in plans" :key="id">
          <RouterLink class="link" :to="linkTo('prep', factionId)"
            >{{ nameOf(factionId) }}: {{ text }}</RouterLink
          >
          <span class="quiet fine when">{{ dates.moment(at ?? 0) }}</span>
        </p>
        <p v-if="due?.length === 0 && plans.length === 0" class="quiet">{{ t('nothingDue') }}</p>
      </div>
      <div role="group" :aria-label="t('awaited')">
        <h3>{{ t('awaited') }}</h3>
        <EncounterCard
          v-for="encounter in campaign.openEncounters"
          :key="encounter.id"
          :encounter
        />
        <RequestList />
        <p v-if="requests?.length === 0 && campaign.openEncounters.length === 0" class="quiet">
          {{ t('nobody') }}
        </p>
      </div>
    </div>
  </section>
</template>

<style scoped>
.briefing {
  flex: none;
  padding: 8px 12px 12px 20px;
  border-bottom: 1px solid var(--accent-text);
  background: var(--panel);
}

.parts {
  display: grid;
  grid-template-columns: 3fr 2fr 2fr 3fr;
  gap: 24px;

  > div {
    display: flex;
    flex-direction: column;
    gap: 5px;
    min-width: 0;
    max-height: 26vh;
    overflow: auto;
    overflow-wrap: anywhere;

    > * {
      flex: none;
    }
  }
}

.opening {
  font: 16px / 1.3 var(--serif);
  -webkit-line-clamp: 5;
}

.when {
  display: block;
}
</style>
