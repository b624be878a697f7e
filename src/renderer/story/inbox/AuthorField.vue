<script setup lang="ts">
import { computed } from 'vue'
import type { PlayerPost } from '@api/story/inbox'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { optionsByName } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { t } from './texts'

const GM = ''

const { post } = defineProps<{ post: PlayerPost }>()
const campaign = useCampaign()
const options = computed(() => [
  { value: null, label: t('whose') },
  ...optionsByName(campaign.roster),
  { value: GM, label: t('mine') },
])

const choose = (heroId: string | null) =>
  heroId === GM
    ? act('inbox.takeAsGm', { id: post.id })
    : act('inbox.edit', { id: post.id, changes: { heroId } })
</script>

<template>
  <SelectField
    :model-value="post.heroId"
    :label="t('author')"
    :options
    @update:model-value="choose"
  />
</template>
