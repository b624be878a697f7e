<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { PARTY_ID } from '@api/play/group'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { DAY } from '@rules/calendar/time'
import { groupName } from '@wording/base/names'
import { useSelection } from '../map/selection'
import { t } from './texts'

const [AT_FIRST, SOON_DAYS] = [5, 3]

const [campaign, selection] = [useCampaign(), useSelection()]
const { data: outlook } = useQuery('crusade.outlook', {})
const limit = ref(AT_FIRST)
const troubles = computed(() => outlook.value?.troubles ?? [])
const daysTo = (at: number) => Math.floor((at - campaign.now) / DAY)
</script>

<template>
  <section class="stack tight" :aria-label="t('troubles')" :aria-busy="!outlook">
    <h3>{{ t('troubles') }}</h3>
    <ul v-if="troubles.length > 0" class="card ruled">
      <li
        v-for="{ at, kind, subject } in troubles.slice(0, limit)"
        :key="kind + subject.id"
        class="row"
      >
        <span class="chip" :class="daysTo(at) < SOON_DAYS ? 'bad' : 'warn'">
          {{ t('inDays', { n: daysTo(at) }) }}
        </span>
        <span class="grow">
          <RouterLink
            class="link"
            :to="subject.id === PARTY_ID ? linkTo('map') : linkTo('squads', subject.id)"
            @click="subject.id === PARTY_ID && selection.find(PARTY_ID)"
            >{{ groupName(translator, subject) }}</RouterLink>: {{ t(`trouble.${kind}`) }}
        </span>
        <span class="quiet nowrap">{{ campaign.dates.moment(at) }}</span>
      </li>
    </ul>
    <p v-if="outlook" class="quiet fine">
      {{
        t(troubles.length > 0 ? 'lookedAhead' : 'noTroubles', {
          days: t('days', { n: outlook.days }),
        })
      }}
      <button v-if="troubles.length > limit" class="link" @click="limit = Infinity">
        {{ t('more', { n: troubles.length - limit }) }}
      </button>
    </p>
  </section>
</template>

<style scoped>
ul {
  margin: 0;
  padding-block: 4px;
  list-style: none;
}
</style>
