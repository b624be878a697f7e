<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { language } from '@renderer/i18n'
import { storeTypedText } from '@renderer/ui/editing'
import { sameHex } from '@rules/hex/grid'
import { reveal } from './editing'
import type { Shelved } from './records'
import { t } from './texts'

const { it } = defineProps<{ it: Shelved }>()
const campaign = useCampaign()
const input = () => ({ id: it.record.id, language: language.value })
const { data: standing } = useQuery('atlas.standing', input)

const isInSight = computed(() => {
  const place = it.shelf === 'places' && it.record
  return campaign.groups.some(
    ({ kind, mapId, hex }) =>
      place && kind === 'party' && mapId === place.mapId && hex && sameHex(hex, place.hex),
  )
})
// A place's or a rumour's name is told by its entry in the chronicle.
const hasMore = computed(
  () => !['places', 'rumours'].includes(it.shelf) || standing.value?.article?.body.length,
)

function post(): unknown {
  storeTypedText()
  return act('atlas.toPost', input())
}
</script>

<template>
  <template v-if="standing">
    <button v-if="!standing.article" class="button small" @click="reveal(it, isInSight)">
      {{ t(it.shelf === 'rumours' ? 'tell' : 'reveal') }}
    </button>
    <RouterLink
      v-else-if="standing.post === 'drafted'"
      class="link fine nowrap"
      :to="linkTo('post')"
    >
      {{ t('drafted') }}
    </RouterLink>
    <button v-else-if="hasMore" class="button small" @click="post">
      {{ t(standing.post === 'posted' ? 'toPostAgain' : 'toPost') }}
    </button>
  </template>
</template>
