<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { Mishap } from '@api/app/shell'
import type { Input } from '@api/base/endpoints'
import type { Failure } from '@api/base/errors'
import { call } from '@renderer/calls/bridge'
import { t } from '@renderer/story/backup/texts'
import { storeTypedText } from '@renderer/ui/editing'
import FailureLine from '@renderer/ui/FailureLine.vue'
import ModalBox from '@renderer/ui/ModalBox.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'

defineProps<{ mishap: Mishap }>()

const isBusy = ref(false)
const outcome = shallowRef<{ saved?: string | null; failure?: Failure }>({})

async function work<N extends 'shell.goOn' | 'shell.saveCopy'>(name: N, input: Input<N>) {
  isBusy.value = true
  await storeTypedText()
  const result = await call<'shell.goOn' | 'shell.saveCopy'>(name, input)
  isBusy.value = false
  outcome.value = result.ok ? { saved: result.value ?? null } : { failure: result.error }
  // The path may be the same as before, and nothing on the page belongs to that file any more.
  if (result.ok && name === 'shell.goOn') location.reload()
}
</script>

<template>
  <ModalBox :title="t(mishap.failure.code === 'fileGone' ? 'mishap.gone' : 'mishap.changed')">
    <!-- It takes the focus, so that a space typed just then presses no button. -->
    <div class="stack news" tabindex="0">
      <FailureLine :failure="mishap.failure" role="alert" />
      <template v-if="mishap.rescued">
        <p>{{ t('mishap.kept') }}</p>
        <p class="quiet fine">{{ mishap.rescued }}</p>
        <WarningLine v-if="mishap.isBehind">{{ t('mishap.behind') }}</WarningLine>
      </template>
      <p v-else>{{ t('mishap.notKept') }}</p>
      <FailureLine :failure="outcome.failure" role="alert" />
      <p v-if="outcome.saved" class="good" role="status">
        {{ t('saved', { file: outcome.saved }) }}
      </p>
    </div>
    <footer class="row wrap">
      <button
        v-if="mishap.rescued"
        class="button primary"
        :disabled="isBusy"
        @click="work('shell.goOn', { from: 'window' })"
      >
        {{ t('mishap.goOn') }}
      </button>
      <button class="button" :disabled="isBusy" @click="work('shell.goOn', { from: 'disk' })">
        {{ t(mishap.failure.code === 'fileGone' ? 'mishap.find' : 'mishap.reopen') }}
      </button>
      <button
        v-if="mishap.rescued"
        class="button"
        :disabled="isBusy"
        @click="work('shell.saveCopy', { withHistory: true })"
      >
        {{ t('saveCopy') }}
      </button>
    </footer>
  </ModalBox>
</template>

<style scoped>
.news {
  outline: 0;
  overflow-wrap: anywhere;
}
</style>
