<script setup lang="ts">
import { computed } from 'vue'
import { hasPrivateTag } from '@formats/forum/private-blocks'
import { useCampaign } from '@renderer/base/campaign/store'
import { copyText } from '@renderer/calls/clipboard'
import { useQuery } from '@renderer/calls/queries'
import HeroPortrait from '@renderer/play/roster/HeroPortrait.vue'
import { t } from './texts'
import { silenceSince } from './times'

const { heroId, since } = defineProps<{ heroId: string; since: number | null }>()
const campaign = useCampaign()
const hero = computed(() => campaign.roster.find(({ id }) => id === heroId))
const { data: requests } = useQuery('request.list', {})

function remind(name: string): Promise<void> {
  const asked = (requests.value ?? [])
    .filter((each) => (each.heroId ?? heroId) === heroId && !hasPrivateTag(each.what))
    .map(({ what }) => what)
  return copyText([t('reminder', { name }), ...asked].join('\n'))
}
</script>

<template>
  <div v-if="hero" class="card row" role="group" :aria-label="hero.name">
    <HeroPortrait :hero :size="26" />
    <p class="grow">
      <b>{{ hero.name }}</b> {{ ' ' }}
      <span class="quiet fine nowrap">{{ silenceSince(since) }}</span>
    </p>
    <button class="button small" :title="t('remindHint')" @click="remind(hero.name)">
      {{ t('remind') }}
    </button>
  </div>
</template>
