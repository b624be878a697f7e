<script setup lang="ts">
import { Check, ExternalLink, Hourglass, Pencil } from '@lucide/vue'
import { ref } from 'vue'
import type { Changes } from '@api/base/endpoints'
import type { PlayerRequest } from '@api/story/session'
import { useCampaign } from '@renderer/base/campaign/store'
import { act, actUndoably } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { common } from '@renderer/i18n/common'
import FieldLabel from '@renderer/ui/FieldLabel.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import LinkField from '@renderer/ui/LinkField.vue'
import { optionsByName } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { t } from './texts'

const DAY_MILLISECONDS = 86_400_000

/** Without `adding`, it only lists. */
defineProps<{ adding?: boolean }>()
const campaign = useCampaign()
const { data: requests } = useQuery('request.list', {})
const heroId = ref<string | null>(null)

const whom = (request: PlayerRequest) =>
  campaign.roster.find(({ id }) => id === request.heroId)?.name ?? t('everyone')
const daysSince = ({ since }: PlayerRequest) =>
  Math.max(0, Math.floor((Date.now() - since) / DAY_MILLISECONDS))
const edit = ({ id }: PlayerRequest, changes: Changes<'request.edit'>) =>
  act('request.edit', { id, changes })

function redate(request: PlayerRequest, { target }: Event): void {
  const since = new Date(`${(target as HTMLInputElement).value}T00:00`).getTime()
  if (since > 0) void edit(request, { since })
}
</script>

<template>
  <div
    v-for="request in requests"
    :key="request.id"
    class="row tight"
    role="group"
    :aria-label="request.what"
  >
    <Hourglass :size="14" class="warn" role="img" :aria-label="t('awaited')" />
    <p class="grow">
      <b>{{ whom(request) }}</b>: {{ request.what }}
      <span class="quiet fine nowrap">{{ t('days', { n: daysSince(request) }) }}</span>
    </p>
    <IconButton
      v-if="request.link"
      small
      :icon="ExternalLink"
      :label="t('openPost')"
      @click="act('shell.openLink', { url: request.link })"
    />
    <PopoverButton square :icon="Pencil" :label="common('editNamed', { name: request.what })">
      <TextField
        required
        :label="t('newRequest')"
        :model-value="request.what"
        @update:model-value="edit(request, { what: $event })"
      />
      <LinkField
        :label="t('link')"
        :model-value="request.link"
        @update:model-value="edit(request, { link: $event })"
      />
      <FieldLabel :label="t('since')">
        <input
          class="input"
          type="date"
          :aria-label="t('since')"
          :value="new Date(request.since).toLocaleDateString('sv')"
          @change="redate(request, $event)"
        />
      </FieldLabel>
    </PopoverButton>
    <IconButton
      small
      :icon="Check"
      :label="t('answered', { what: request.what })"
      @click="actUndoably('request.remove', { id: request.id })"
    />
  </div>
  <QuickAdd
    v-if="adding"
    :label="t('newRequest')"
    :add="(what) => act('request.create', { heroId, what })"
  >
    <SelectField
      v-model="heroId"
      bare
      :label="t('whom')"
      :options="[{ value: null, label: t('everyone') }, ...optionsByName(campaign.roster)]"
    />
  </QuickAdd>
</template>
