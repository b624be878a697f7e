<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useDicePrompt } from '../../calls/dice-prompt'
import { voice } from '../../i18n'
import { common } from '../../i18n/common'
import DraftForm from '../../ui/DraftForm.vue'
import ModalBox from '../../ui/ModalBox.vue'
import NumberField from '../../ui/NumberField.vue'
import { t } from './texts'

const prompt = useDicePrompt()
const question = computed(() => prompt.question)
const face = ref<number | null>(null)
watch(question, () => (face.value = null))

const total = computed({
  get: () => face.value && face.value + (question.value?.bonus ?? 0),
  set: (typed) => (face.value = typed === null ? null : typed - (question.value?.bonus ?? 0)),
})
</script>

<template>
  <ModalBox
    v-if="question"
    :key="`${question.key} ${question.faces.length}`"
    :title="`${t(`purpose.${question.purpose}`)}: ${voice.dice(question.expression)}`"
    @close="question.answer('cancel')"
  >
    <p v-if="question.subject" class="quiet">{{ question.subject }}</p>
    <p v-if="question.faces.length > 0">{{ t('soFar', { faces: question.faces.join(', ') }) }}</p>
    <DraftForm class="stack" @submit="face && question.answer([face])">
      <div class="row top">
        <NumberField
          v-model="face"
          class="grow"
          blank=""
          :label="t('face', { die: voice.dice(`d${question.sides}`) })"
          :min="1"
          :max="question.sides"
        />
        <NumberField
          v-if="question.bonus !== undefined"
          v-model="total"
          class="grow"
          blank=""
          :label="t('total', { bonus: voice.signed(question.bonus) })"
          :min="1 + question.bonus"
          :max="question.sides + question.bonus"
        />
      </div>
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
