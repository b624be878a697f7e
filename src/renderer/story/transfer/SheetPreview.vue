<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import type { Packed } from '@api/story/parcel'
import { useCampaign } from '@renderer/base/campaign/store'
import { call } from '@renderer/calls/bridge'
import { language } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import { provideDraft } from '@renderer/ui/editing'
import FailureLine from '@renderer/ui/FailureLine.vue'
import { optionsByName } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useImport } from './importing'
import { t } from './texts'

const { character } = defineProps<{ character: Packed<'characters'> }>()
const [work, campaign] = [useImport(), useCampaign()]
provideDraft()

/** A copy that follows the GM's choices. */
const now = computed(() => work.preview && { ...character, sheet: { ...character.sheet } })
const tried = computedAsync(() =>
  call(
    'transfer.import',
    {
      name: work.name,
      language: language.value,
      parcel: { characters: now.value ? [now.value] : [] },
    },
    { preview: true },
  ),
)

const lines = computed(() => {
  const { before = '', after = '' } = (tried.value?.ok && tried.value.value.sheets[0]) || {}
  const [was, is] = [before.split('\n'), after.split('\n')]
  if (!before) return is.map((text) => ({ text, change: '' }))
  const only = (own: string[], other: string[], change: string) =>
    own
      .filter((text) => !other.includes(text))
      .map((text) => ({ text, change, at: own.indexOf(text) }))
  return [...only(was, is, '−'), ...only(is, was, '+')].sort((a, b) => a.at - b.at)
})
</script>

<template>
  <div v-if="now" class="card stack tight">
    <div class="row">
      <CheckField
        bare
        :label="now.sheet.name"
        :model-value="!work.leftOut.has(character)"
        @update:model-value="work.leftOut[$event ? 'delete' : 'add'](character)"
      />
      <SelectField
        bare
        :label="t('sheetGoesTo')"
        :options="[
          { value: null, label: t('newHero') },
          ...optionsByName(campaign.roster).map((each) => ({
            ...each,
            label: t('updateHero', { name: each.label }),
          })),
        ]"
        :model-value="now.over"
        @update:model-value="work.amend(character, { over: $event })"
      />
      <CheckField
        v-if="now.over"
        :label="t('prunes')"
        :model-value="now.prunes"
        @update:model-value="work.amend(character, { prunes: $event })"
      />
      <TextField
        v-else
        class="grow"
        bare
        :label="common('name')"
        :model-value="now.sheet.name"
        @update:model-value="work.amend(character.sheet, { name: $event })"
      />
    </div>
    <FailureLine :failure="tried?.ok === false ? tried.error : null" />
    <p v-if="tried?.ok && lines.length === 0" class="quiet">{{ t('noDifference') }}</p>
    <div>
      <p
        v-for="({ text, change }, index) in lines"
        :key="index"
        class="line"
        :class="{ struck: change === '−', good: change === '+' }"
      >
        {{ change }} {{ text }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.line {
  min-height: 0.6em;
}
</style>
