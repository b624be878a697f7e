<script setup lang="ts">
import { GENDERS, type NameForms, type NameKind } from '@api/base/name'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { computed } from 'vue'
import { t } from './texts'

const props = defineProps<{ kind: NameKind; name: string }>()

/** Only those that a post uses. */
const FORMS = {
  hero: ['short', 'genitive', 'dative', 'accusative'],
  place: ['genitive'],
  foe: ['genitive', 'accusative', 'plural'],
} as const

const { data } = useQuery('name.forms', () => ({ kind: props.kind, name: props.name }))
const genders = computed(() => [
  ...(data.value?.forms.gender ? [] : [{ value: '' as const, label: t('unsure') }]),
  ...GENDERS.map((value) => ({ value, label: t(value) })),
])
const correct = (changes: Partial<NameForms>) =>
  act('name.correct', { kind: props.kind, name: props.name, changes })
</script>

<template>
  <template v-if="data">
    <SelectField
      :label="t('gender')"
      :options="genders"
      :model-value="data.forms.gender"
      @update:model-value="correct({ gender: $event })"
    />
    <TextField
      v-for="form in FORMS[kind]"
      :key="form"
      :label="t(form)"
      :placeholder="data.forms[form] || t('unknown')"
      :model-value="data.corrected[form] ?? ''"
      @update:model-value="correct({ [form]: $event })"
    />
    <p class="quiet fine">{{ t('hint') }}</p>
  </template>
</template>
