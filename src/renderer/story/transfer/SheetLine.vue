<script setup lang="ts">
import { computed } from 'vue'
import type { ReadLine } from '@formats/sheet/meanings'
import { translator } from '@renderer/i18n'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { describeWarning } from '@wording/story/import-warnings'
import { LINE_KINDS, type LineKind } from '@wording/story/sheet-lines'
import { t } from './sheet-texts'

const { at, read, kinds } = defineProps<{
  at: number
  /** None for a line that has just been emptied. */
  read: ReadLine | undefined
  kinds: LineKind[]
}>()
const text = defineModel<string>('text', { required: true })
const said = defineModel<LineKind | undefined>('said', { required: true })

const nameOf = (kind: LineKind) => translator.say(LINE_KINDS[kind])
const kind = computed(() => said.value ?? read?.kind ?? 'skipped')
const options = computed(() => [
  ...optionsOf([...new Set([...kinds, kind.value])], nameOf),
  ...(said.value ? [{ value: undefined, label: t('readAgain') }] : []),
])

const became = computed(() => {
  const things = (read?.became ?? []).map((told) =>
    told.map((part) => (typeof part === 'string' ? part : translator.say(part))),
  )
  if (read?.kind === 'note') return [{ name: '', more: t('became.note') }]
  if (read?.kind === 'description')
    return read.doubts.length > 0
      ? []
      : [{ name: '', more: t('became.description', { name: things[0]?.[0] ?? '' }) }]
  return things.map(([name = '', ...more]) => ({
    name,
    more: more.join(' · ').replace('· ←', '←'),
  }))
})

/** The line is in sight, so a doubt need not quote it. */
const doubts = computed(() => [
  ...new Set(
    read?.doubts.map(({ code, params }) =>
      describeWarning(translator, { file: '', code, params: { ...params, text: '' } }).replace(
        /: $/,
        '.',
      ),
    ),
  ),
])
</script>

<template>
  <tr>
    <td>
      <TextField
        bare
        multiline
        :label="t('line', { n: at + 1 })"
        :model-value="text"
        @keydown.enter.prevent
        @update:model-value="text = $event.replaceAll('\n', ' ')"
      />
    </td>
    <td>
      <SelectField
        bare
        :label="t('kindOf', { n: at + 1 })"
        :options
        :model-value="kind"
        @update:model-value="said = $event"
      />
    </td>
    <td class="became">
      <p v-for="({ name, more }, index) in became" :key="index">
        {{ name }} <span class="quiet">{{ more }}</span>
      </p>
      <WarningLine v-for="doubt in doubts" :key="doubt" class="fine">{{ doubt }}</WarningLine>
    </td>
  </tr>
</template>

<style scoped>
td {
  padding: 2px 8px 2px 0;
  vertical-align: top;
}

/* It is one line, and wraps only so that all of it is seen. */
td :deep(textarea) {
  min-height: 0;
  resize: none;
  field-sizing: content;
}

.became {
  padding: 6px 0 2px;
  overflow-wrap: anywhere;
}
</style>
