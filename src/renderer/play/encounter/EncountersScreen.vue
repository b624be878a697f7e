<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import EmptyState from '@renderer/ui/EmptyState.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { encounterName } from '@wording/world/event'
import EncounterPage from './EncounterPage.vue'
import { t } from './texts'

const props = defineProps<{ id?: string }>()
const [campaign, router] = [useCampaign(), useRouter()]
const { data: closed } = useQuery('encounter.list', { which: 'closed' })
const { data: asked } = useQuery('encounter.get', () => (props.id ? { id: props.id } : undefined))

const lists = computed(() => ({ open: campaign.openEncounters, closed: closed.value ?? [] }))
const shown = computed(() => asked.value ?? lists.value.open[0] ?? lists.value.closed[0])

async function add(title: string) {
  const done = await act('encounter.create', { title })
  if (done) await router.push(linkTo('encounters', done.value.id))
  return done
}
</script>

<template>
  <div v-if="shown" class="split">
    <div class="sidebar">
      <QuickAdd :label="t('newEncounter')" :add />
      <template v-for="(list, which) in lists" :key="which">
        <h3 v-if="list.length > 0">{{ t(which) }}</h3>
        <RouterLink
          v-for="each in list"
          :key="each.id"
          class="choice"
          :aria-current="each.id === shown.id"
          :to="linkTo('encounters', each.id)"
        >
          <span class="grow">
            <span class="two-lines">{{ encounterName(translator, each.title, each.kind) }}</span>
            <span class="quiet fine">
              {{ campaign.dates.day(each.at) }}
              <template v-if="each.rating"> · {{ word('rating', { n: each.rating }) }}</template>
            </span>
          </span>
          <span v-if="each.salvage === 'waiting'" class="chip warn">{{ t('salvageWaits') }}</span>
        </RouterLink>
      </template>
    </div>
    <EncounterPage :key="shown.id" :encounter="shown" />
  </div>
  <div v-else class="page">
    <EmptyState v-if="closed" glyph="skull" :title="t('emptyTitle')" :text="t('emptyText')">
      <QuickAdd :label="t('newEncounter')" :add />
    </EmptyState>
  </div>
</template>
