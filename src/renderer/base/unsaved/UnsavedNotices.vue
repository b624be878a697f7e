<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue'
import { computed } from 'vue'
import { useUnsaved } from '@renderer/calls/unsaved'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import IconButton from '@renderer/ui/IconButton.vue'
import { describeFailure } from '@wording/base/failures'
import { useLeaving } from './leaving'
import { t } from './texts'
import UnsavedDialog from './UnsavedDialog.vue'

const [unsaved, leaving] = [useUnsaved(), useLeaving()]
const failure = computed(() => unsaved.stuck.find(([, text]) => text.failure)?.[1].failure)
</script>

<template>
  <UnsavedDialog v-if="leaving.isListOpen" />
  <div v-else-if="unsaved.stuck.length > 0" class="floating notice failure row" role="alert">
    <TriangleAlert :size="16" class="bad" />
    <span>
      <b>{{ t('count', { n: unsaved.stuck.length }) }}</b>
      {{ failure && describeFailure(translator, failure) }}
    </span>
    <button class="button small" @click="leaving.isListOpen = true">{{ t('show') }}</button>
  </div>
  <div
    v-for="[key, label] in unsaved.conflicts"
    :key
    class="floating notice failure row"
    role="alert"
  >
    <TriangleAlert :size="16" class="bad" />
    <span>{{ t('clashed', { label }) }}</span>
    <IconButton small :icon="X" :label="common('close')" @click="unsaved.conflicts.delete(key)" />
  </div>
</template>
