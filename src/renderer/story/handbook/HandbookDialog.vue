<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import type { Language } from '@api/base/fields'
import { language as ownLanguage } from '@renderer/i18n'
import { storeTypedText } from '@renderer/ui/editing'
import ModalBox from '@renderer/ui/ModalBox.vue'
import { LANGUAGE_OPTIONS } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import ExportFooter from '../transfer/ExportFooter.vue'
import { useExporting } from '../transfer/exporting'
import SectionList from './SectionList.vue'
import { t } from './texts'

const emit = defineEmits<{ close: [] }>()
// The player view cannot ask which campaign this is, so the choice is the computer's.
const language = useLocalStorage<Language>('handbook-language', ownLanguage.value, {
  writeDefaults: false,
})
const { isBusy, outcome, save, close } = useExporting(() => emit('close'))
storeTypedText()
</script>

<template>
  <ModalBox wide :title="t('handbook')" @close="close">
    <div class="row">
      <div class="grow">
        <b>{{ t('page') }}</b>
        <p class="quiet fine">{{ t('pageHint') }}</p>
      </div>
      <SelectField v-model="language" bare :label="t('language')" :options="LANGUAGE_OPTIONS" />
      <button
        class="button primary"
        :disabled="isBusy"
        @click="save({ format: 'handbook', language })"
      >
        {{ t('savePage') }}
      </button>
    </div>
    <div>
      <b>{{ t('forum') }}</b>
      <p class="quiet fine">{{ t('forumHint') }}</p>
    </div>
    <SectionList :language />
    <ExportFooter :is-busy :outcome @close="close" />
  </ModalBox>
</template>
