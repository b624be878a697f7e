<script setup lang="ts">
import { call } from '@renderer/calls/bridge'
import { texts } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import { longWork } from './long-work'

const t = texts({
  working: ['Working…', 'Идёт работа…'],
  time: ['Time is passing…', 'Идёт игровое время…'],
  retcon: ['Replaying history…', 'История переигрывается…'],
  past: ['Going back to the past…', 'Возвращаемся в прошлое…'],
  backup: ['Making a backup first…', 'Сначала — резервная копия…'],
  lock: [
    'Waiting for another program to let go of the file…',
    'Ждём, пока другая программа отпустит файл…',
  ],
})
</script>

<template>
  <div v-if="longWork" class="floating notice row" data-long-work>
    <span id="long-work">{{ t(longWork.doing ?? 'working') }}</span>
    <progress v-if="longWork.share === null" aria-labelledby="long-work" />
    <progress v-else :value="longWork.share" aria-labelledby="long-work" />
    <button class="button small" :disabled="!longWork.mayCancel" @click="call('shell.stop', {})">
      {{ common('cancel') }}
    </button>
  </div>
</template>

<style scoped>
span {
  white-space: nowrap;
}

progress {
  width: 160px;
}
</style>
