<script setup lang="ts">
import { groupName } from '@wording/names'
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { act } from '../../calls/act'
import { voice } from '../../i18n'
import EmptyState from '../../ui/EmptyState.vue'
import GlyphIcon from '../../ui/GlyphIcon.vue'
import QuickAdd from '../../ui/QuickAdd.vue'
import { useCampaign } from '../campaign/store'
import { linkTo } from '../shell/links'
import SquadSheet from './SquadSheet.vue'
import { t } from './texts'

const props = defineProps<{ id?: string }>()
const [campaign, router] = [useCampaign(), useRouter()]
const shown = computed(
  () => campaign.squads.find(({ id }) => id === props.id) ?? campaign.squads[0],
)

async function add(name: string) {
  const done = await act('group.create', { name })
  if (done) await router.push(linkTo('squads', done.value.id))
  return done
}
</script>

<template>
  <div v-if="shown" class="split">
    <div class="sidebar">
      <RouterLink
        v-for="squad in campaign.squads"
        :key="squad.id"
        class="choice"
        :aria-current="squad === shown"
        :to="linkTo('squads', squad.id)"
      >
        <GlyphIcon :glyph="squad.glyph" class="ally" />
        <span class="clip">{{ groupName(voice, squad) }}</span>
      </RouterLink>
      <QuickAdd :label="t('newSquad')" :add />
    </div>
    <SquadSheet :key="shown.id" :squad="shown" />
  </div>
  <div v-else class="page">
    <EmptyState glyph="standard" :title="t('emptyTitle')" :text="t('emptyText')">
      <QuickAdd :label="t('newSquad')" :add />
    </EmptyState>
  </div>
</template>
