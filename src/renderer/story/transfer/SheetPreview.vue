<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, ref } from 'vue'
import type { Packed } from '@api/story/parcel'
import { useCampaign } from '@renderer/base/campaign/store'
import { call } from '@renderer/calls/bridge'
import { language, translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import { provideDraft } from '@renderer/ui/editing'
import FailureLine from '@renderer/ui/FailureLine.vue'
import { optionsByName, optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { describeWarning } from '@wording/story/import-warnings'
import { useImport } from './importing'
import { useSheetEditing } from './sheet-editing'
import { t as sheetText } from './sheet-texts'
import SheetLines from './SheetLines.vue'
import SheetOutcome from './SheetOutcome.vue'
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

const outcome = computed(() => (tried.value?.ok && tried.value.value.sheets[0]) || undefined)

const { source, said, edit, say } = useSheetEditing(() => character)
const view = ref<'lines' | 'text' | 'sheet'>('lines')
const views = computed(() =>
  optionsOf(
    now.value?.over ? (['lines', 'text'] as const) : (['lines', 'text', 'sheet'] as const),
    (each) => sheetText(`view.${each}`),
  ),
)
const shown = computed({
  get: () => (view.value === 'sheet' && now.value?.over ? 'lines' : view.value),
  set: (chosen) => (view.value = chosen),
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
    <WarningLine v-for="(remark, index) in source?.remarks" :key="index">{{
      describeWarning(translator, remark)
    }}</WarningLine>
    <section v-if="outcome && now.over" :aria-label="sheetText('view.changes')">
      <b>{{ sheetText('view.changes') }}</b>
      <SheetOutcome v-bind="outcome" />
    </section>
    <template v-if="source">
      <SegmentedChoice v-model="shown" small :label="sheetText('view')" :options="views" />
      <SheetLines v-if="shown === 'lines'" :source :said @edit="edit" @say="say" />
      <TextField
        v-else-if="shown === 'text'"
        class="whole"
        bare
        multiline
        :label="sheetText('text')"
        :model-value="source.text"
        @update:model-value="edit"
      />
    </template>
    <SheetOutcome v-if="outcome && !now.over && (!source || shown === 'sheet')" v-bind="outcome" />
  </div>
</template>

<style scoped>
.whole :deep(textarea) {
  min-height: 40vh;
}
</style>
