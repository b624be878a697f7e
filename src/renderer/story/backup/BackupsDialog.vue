<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { ref, shallowRef, watchEffect } from 'vue'
import type { Input, Value } from '@api/base/endpoints'
import type { Failure } from '@api/base/errors'
import type { Backup } from '@api/story/backup'
import { useShell } from '@renderer/base/shell/store'
import { call } from '@renderer/calls/bridge'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import { storeTypedText } from '@renderer/ui/editing'
import FailureLine from '@renderer/ui/FailureLine.vue'
import ModalBox from '@renderer/ui/ModalBox.vue'
import RoomPanel from './RoomPanel.vue'
import { t } from './texts'

type Work = 'shell.backUp' | 'shell.restore' | 'shell.chooseBackupFolder' | 'shell.saveCopy'

const shell = useShell()
const shelf = shallowRef<Value<'shell.backups'>>()
const chosen = shallowRef<Backup>()
const [isBusy, withHistory] = [ref(false), ref(true)]
const outcome = shallowRef<{ saved?: unknown; failure?: Failure }>({})

async function load(): Promise<void> {
  const result = await call('shell.backups', {})
  shelf.value = result.ok ? result.value : undefined
  chosen.value =
    shelf.value?.backups.find(({ file }) => file === chosen.value?.file) ?? shelf.value?.backups[0]
}
watchEffect(() => shell.state && load())

const contents = computedAsync(async () => {
  const result = chosen.value && (await call('shell.backupContents', { file: chosen.value.file }))
  return result?.ok ? result.value : undefined
})

async function work<N extends Work>(name: N, input: Input<N>): Promise<void> {
  await storeTypedText()
  isBusy.value = true
  const result = await call(name, input)
  outcome.value = result.ok ? { saved: result.value } : { failure: result.error }
  isBusy.value = false
}

function close(): void {
  shell.dialog = undefined
  if (shell.state?.rescue) void call('shell.dismissProblem', {})
}
</script>

<template>
  <ModalBox wide :title="t('backups')" @close="close">
    <FailureLine
      :failure="outcome.failure ?? shell.state?.problem ?? shell.state?.backupFailure"
      role="alert"
    />
    <p class="quiet">{{ t(shell.state?.rescue ? 'rescueHint' : 'hint') }}</p>
    <div v-if="shelf" class="shelf">
      <div class="list">
        <button
          v-for="backup in shelf.backups"
          :key="backup.file"
          class="choice"
          :aria-current="backup === chosen"
          @click="chosen = backup"
        >
          <span class="grow">{{ translator.realMoment(backup.realTime) }}</span>
          <span class="quiet fine">{{ t(`reason.${backup.reason}`) }}</span>
        </button>
        <p v-if="shelf.backups.length === 0" class="quiet">{{ t('noBackups') }}</p>
      </div>
      <section v-if="chosen" class="card stack tight" :aria-label="t('contents')">
        <template v-if="contents">
          <h2>{{ contents.name }}</h2>
          <p>{{ contents.now }}</p>
          <p>{{ contents.heroes.join(', ') }}</p>
          <p class="quiet">
            {{
              t('counts', {
                entries: contents.entries,
                notes: contents.notes,
                megabytes: chosen.bytes / 2 ** 20,
              })
            }}
          </p>
          <p class="quiet">{{ contents.lastEntry.slice(0, 240) }}</p>
          <p v-if="contents.lostPictures > 0" class="warn">
            {{ t('lostPictures', { n: contents.lostPictures }) }}
          </p>
        </template>
        <p v-else-if="contents === null" class="warn">{{ t('unreadable') }}</p>
        <button
          class="button primary start"
          :disabled="isBusy"
          @click="work('shell.restore', { file: chosen.file })"
        >
          {{ t('restore') }}
        </button>
      </section>
    </div>

    <template v-if="shelf && !shell.state?.rescue">
      <p class="quiet fine">{{ shelf.folder }}</p>
      <div class="row wrap">
        <button class="button" :disabled="isBusy" @click="work('shell.backUp', {})">
          {{ t('backUp') }}
        </button>
        <button
          class="button"
          :disabled="isBusy"
          @click="work('shell.chooseBackupFolder', { beside: false })"
        >
          {{ t('chooseFolder') }}
        </button>
        <button
          v-if="shell.state?.backupFolder"
          class="button"
          :disabled="isBusy"
          @click="work('shell.chooseBackupFolder', { beside: true })"
        >
          {{ t('beside') }}
        </button>
      </div>
      <div class="row">
        <button class="button" :disabled="isBusy" @click="work('shell.saveCopy', { withHistory })">
          {{ t('saveCopy') }}
        </button>
        <CheckField v-model="withHistory" :label="t('withHistory')" />
      </div>
      <RoomPanel />
    </template>
    <footer class="row">
      <progress v-if="isBusy" class="grow" :aria-label="t('backups')" />
      <p v-else class="grow good" role="status">
        {{ outcome.saved ? t('saved', { file: String(outcome.saved) }) : '' }}
      </p>
      <button class="button" @click="close">{{ common('close') }}</button>
    </footer>
  </ModalBox>
</template>

<style scoped>
.shelf {
  display: grid;
  grid-template-columns: 380px 1fr;
  gap: 16px;
  min-height: 0;
}

.list {
  max-height: 280px;
  overflow: auto;
}
</style>
