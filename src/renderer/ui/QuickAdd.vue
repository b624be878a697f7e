<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { ref } from 'vue'
import DraftForm from './DraftForm.vue'
import TextField from './TextField.vue'

const props = defineProps<{
  label: string
  /** The name stays in the field unless this returns something. */
  add: (name: string) => Promise<unknown>
}>()
const name = ref('')
let adding: string | undefined

async function submit(): Promise<void> {
  const sent = name.value
  if (!sent.trim() || sent === adding) return
  adding = sent
  const done = await props.add(sent).finally(() => (adding = undefined))
  // The next name may be under way already.
  if (done && name.value.startsWith(sent)) name.value = name.value.slice(sent.length)
}
</script>

<template>
  <DraftForm class="row" @submit="submit">
    <TextField v-model="name" class="grow" bare :label :placeholder="label" />
    <slot :fill="(text: string) => (name = text)" />
    <button
      class="button square"
      :disabled="!name.trim()"
      :title="label"
      aria-hidden="true"
      tabindex="-1"
    >
      <Plus :size="16" />
    </button>
  </DraftForm>
</template>
