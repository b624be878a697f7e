<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { readDice } from '@api/base/dice'
import { readRoll } from '@formats/forum/rolls'
import { useDicePrompt } from '@renderer/calls/dice-prompt'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import ModalBox from '@renderer/ui/ModalBox.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import TextField from '@renderer/ui/TextField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { explosionsOf } from './explosions'
import { purposeName } from './purpose'
import { t } from './texts'

const prompt = useDicePrompt()
const question = computed(() => prompt.question)
const text = ref('')
watch(question, () => (text.value = ''))

const reading = computed(() => {
  if (!question.value || !text.value.trim()) return undefined
  const { expression, bonus, faces } = question.value
  return readRoll(text.value, { expression: readDice(expression), bonus }, faces)
})
const faces = computed(() =>
  reading.value && 'faces' in reading.value ? reading.value.faces : undefined,
)
const explosions = computed(
  () => question.value && explosionsOf(readDice(question.value.expression), question.value.faces),
)
const total = computed({
  get: () => (faces.value?.[0] ? faces.value[0] + (question.value?.bonus ?? 0) : null),
  set: (typed) => (text.value = typed === null ? '' : String(typed - (question.value?.bonus ?? 0))),
})
</script>

<template>
  <ModalBox
    v-if="question"
    :key="`${question.key} ${question.faces.length}`"
    :title="`${purposeName(question.purpose)}: ${translator.dice(question.expression)}`"
    @close="question.answer('cancel')"
  >
    <p v-if="question.subject" class="quiet">{{ question.subject }}</p>
    <p v-if="question.faces.length > 0">{{ t('soFar', { faces: question.faces.join(', ') }) }}</p>
    <p v-if="explosions" role="status">
      {{ t(explosions.n > 0 ? 'owed' : 'explodes', explosions) }}
    </p>
    <DraftForm class="stack" @submit="faces && question.answer(faces)">
      <div class="row top">
        <TextField
          v-model="text"
          class="grow"
          :label="t('face', { die: translator.dice(`d${question.sides}`) })"
          :placeholder="t('faceHint')"
        />
        <NumberField
          v-if="question.bonus !== undefined"
          v-model="total"
          blank=""
          :label="t('total', { bonus: translator.signed(question.bonus) })"
          :min="1 + question.bonus"
          :max="question.sides + question.bonus"
        />
      </div>
      <WarningLine v-if="reading && 'misfit' in reading" role="alert">
        {{ t(`misfit.${reading.misfit.kind}`, reading.misfit) }}
      </WarningLine>
      <div class="row">
        <button class="button primary">{{ t('use') }} <kbd>Enter</kbd></button>
        <button
          v-if="question.faces.length === 0"
          type="button"
          class="button"
          @click="question.answer('roll')"
        >
          {{ t('rollHere') }}
        </button>
        <button type="button" class="button plain" @click="question.answer('cancel')">
          {{ common('cancel') }}
        </button>
      </div>
    </DraftForm>
  </ModalBox>
</template>
