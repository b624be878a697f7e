<script setup lang="ts">
import { copyText } from '@renderer/calls/clipboard'
import { isAboutFile, useUnsaved, type Typed } from '@renderer/calls/unsaved'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import ModalBox from '@renderer/ui/ModalBox.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { describeFailure } from '@wording/base/failures'
import { useLeaving } from './leaving'
import { t } from './texts'

const [unsaved, leaving] = [useUnsaved(), useLeaving()]

function reasonOf({ order, edit, failure, isDoubtful }: Typed): string {
  if (isDoubtful || !failure) return t(edit ? 'doubtfulEdit' : order ? 'doubtful' : 'cutOff')
  const refusal = describeFailure(translator, failure)
  return isAboutFile(failure) ? `${refusal} ${t('retrying')}` : refusal
}
</script>

<template>
  <ModalBox closable :title="t('title')" @close="leaving.answer(false)">
    <div class="stack texts">
      <section
        v-for="[key, typed] in unsaved.stuck"
        :key
        class="card stack tight"
        :aria-label="typed.label"
      >
        <b>{{ typed.label }}</b>
        <textarea class="input" readonly :aria-label="t('title')" :value="typed.text" />
        <WarningLine class="fine">{{ reasonOf(typed) }}</WarningLine>
        <div class="row">
          <button v-if="typed.order" class="button small" @click="unsaved.insist(key)">
            {{ t('save') }}
          </button>
          <button class="button small" @click="copyText(typed.text)">{{ common('copy') }}</button>
          <span class="grow" />
          <button class="button plain small" @click="unsaved.typed.delete(key)">
            {{ t('discard') }}
          </button>
        </div>
      </section>
    </div>
    <div v-if="leaving.decide" class="row">
      <p class="grow quiet fine">{{ t('leaving') }}</p>
      <button class="button" @click="leaving.answer(true)">{{ t('leave') }}</button>
      <button class="button primary" @click="leaving.answer(false)">{{ t('stay') }}</button>
    </div>
  </ModalBox>
</template>

<style scoped>
.texts {
  overflow: auto;
}

textarea.input {
  max-height: 140px;
}
</style>
