<script setup lang="ts">
import { ref } from 'vue'
import type { StepView } from '@api/story/history'
import { facesIn } from '@formats/forum/rolls'
import { purposeName } from '@renderer/base/dice/purpose'
import { translator } from '@renderer/i18n'
import DraftForm from '@renderer/ui/DraftForm.vue'
import TextField from '@renderer/ui/TextField.vue'
import { groupName } from '@wording/base/names'
import { useRetcon } from './store'
import { t } from './texts'

const { step } = defineProps<{ step: StepView }>()
const emit = defineEmits<{ done: [] }>()
const retcon = useRetcon()
const typed = ref(step.dice.map(({ faces }) => faces.join(' ')))

function labelOf(index: number, sides: number): string {
  const { purpose = 'free', group, subject } = step.labels[index] ?? {}
  const whose = [group && groupName(translator, group), subject].filter(Boolean).join(', ')
  const roll = `${purposeName(purpose)}, ${translator.dice(`d${sides}`)}`
  return whose ? `${whose}: ${roll}` : roll
}

async function submit(): Promise<void> {
  const rolls = step.dice.map(({ key, faces, sides }, index) => ({
    key,
    faces,
    now: facesIn(typed.value[index] ?? '', sides),
  }))
  // A roll of several kinds of dice has a line for each, under one key.
  const changed = [...Map.groupBy(rolls, ({ key }) => key)].filter(([, all]) =>
    all.some(({ faces, now }) => faces.join() !== now.join()),
  )
  const dice = Object.fromEntries(changed.map(([key, all]) => [key, all.flatMap(({ now }) => now)]))
  if (changed.length > 0) await retcon.add({ action: 'change', step: step.id, dice })
  emit('done')
}
</script>

<template>
  <DraftForm class="stack" @submit="submit">
    <div class="stack tight rolls">
      <TextField
        v-for="({ sides }, index) in step.dice"
        :key="index"
        required
        :label="labelOf(index, sides)"
        :model-value="typed[index] ?? ''"
        @update:model-value="typed[index] = $event"
      />
    </div>
    <button class="button primary">{{ t('preview') }}</button>
  </DraftForm>
</template>

<style scoped>
.rolls {
  max-height: 50vh;
  margin: -3px;
  padding: 3px;
  overflow: auto;
}
</style>
