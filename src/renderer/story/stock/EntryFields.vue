<script setup lang="ts">
import DraftForm from '@renderer/ui/DraftForm.vue'
import TextField from '@renderer/ui/TextField.vue'
import { DRAFT_LIMITS, type Entry, type EntryOf } from '@rules/stocking/draft'
import { useDraft } from './draft'
import { t } from './texts'

const FIELDS = {
  place: ['name', 'text', 'secret'],
  person: ['name', 'role', 'text', 'secret', 'motive'],
  faction: ['name', 'aim', 'text', 'secret'],
  rumour: ['name', 'secret'],
  quest: ['name', 'goal', 'secret'],
} as const satisfies { [Kind in Entry['kind']]: (keyof EntryOf<Kind>)[] }
type Field = (typeof FIELDS)[Entry['kind']][number]

const { entry } = defineProps<{ entry: Entry }>()
defineEmits<{ done: [] }>()
const draft = useDraft()

const isWords = (field: Field) => entry.kind === 'rumour' && field === 'name'
const isShort = (field: Field) => (field === 'name' || field === 'role') && !isWords(field)
const textOf = (field: Field) => (entry as Partial<Record<Field, string>>)[field] ?? ''

function edit(field: Field, text: string): void {
  const limit = DRAFT_LIMITS[isWords(field) ? 'rumour' : isShort(field) ? 'name' : 'text']
  if (field !== 'name' || text.trim()) draft.edit(entry.key, { [field]: text.slice(0, limit) })
}
</script>

<template>
  <DraftForm class="stack tight" @submit="$emit('done')">
    <TextField
      v-for="field in FIELDS[entry.kind]"
      :key="field"
      :model-value="textOf(field)"
      :label="t(isWords(field) ? 'field.words' : `field.${field}`)"
      :multiline="!isShort(field)"
      :required="field === 'name'"
      @update:model-value="edit(field, $event)"
    />
    <p class="quiet fine">{{ t('blanksHint') }}</p>
  </DraftForm>
</template>
