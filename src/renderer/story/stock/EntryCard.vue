<script setup lang="ts">
import { Dices, Lock, LockOpen, Pencil } from '@lucide/vue'
import { computed, ref } from 'vue'
import { NO_REWARD } from '@api/play/reward'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import RewardLine from '@renderer/play/reward/RewardLine.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { canReroll, type Entry } from '@rules/stocking/draft'
import { useDraft } from './draft'
import EntryFields from './EntryFields.vue'
import { t } from './texts'

const { entry } = defineProps<{ entry: Entry }>()
const draft = useDraft()
const isEdited = ref(false)

const fill = (text: string) => draft.fill(text, entry)
const name = computed(() => fill(entry.name))
const isFree = computed(() => canReroll(draft.entries, entry))
const secret = computed(() => {
  const more = entry.kind === 'person' ? entry.motive : entry.kind === 'faction' ? entry.aim : ''
  return [entry.secret, more].filter(Boolean).map(fill).join('\n')
})
const home = computed(() => draft.nameOf(entry.cast.home))
</script>

<template>
  <article class="stack tight" :class="{ card: entry.kind !== 'place' }" :aria-label="name">
    <div class="row top tight">
      <h2 v-if="entry.kind === 'place'" class="grow">{{ name }}</h2>
      <p v-else-if="entry.kind === 'rumour'" class="grow">
        <span class="chip" :class="entry.truth ? 'good' : 'bad'">{{ t(`${entry.truth}`) }}</span>
        {{ name }}
      </p>
      <p v-else class="grow">
        <b>{{ name }}</b>
        <span v-if="entry.kind === 'person'" class="quiet">
          · {{ entry.role }} · {{ word(`attitude.${entry.attitude}`) }}
        </span>
      </p>
      <IconButton
        small
        :icon="entry.locked ? Lock : LockOpen"
        :label="t('lock', { name })"
        :aria-pressed="entry.locked"
        @click="draft.lock(entry.key, !entry.locked)"
      />
      <IconButton
        v-if="entry.kind !== 'faction'"
        small
        :icon="Dices"
        :label="isFree ? t('reroll', { name }) : t('held')"
        :disabled="!isFree"
        @click="draft.drawAgain(entry.key)"
      />
      <IconButton
        small
        :icon="Pencil"
        :label="common('editNamed', { name })"
        :aria-pressed="isEdited"
        @click="isEdited = !isEdited"
      />
      <DeleteButton :name @click="draft.remove(entry.key)" />
    </div>

    <EntryFields v-if="isEdited" :entry @done="isEdited = false" />
    <template v-else>
      <p v-if="entry.kind === 'quest'">{{ fill(entry.goal) }}</p>
      <p v-if="entry.text" class="prose">{{ fill(entry.text) }}</p>
      <p v-if="secret" class="prose secret">
        <span class="warn fine">{{ common('gmOnly') }}</span> {{ secret }}
      </p>
    </template>

    <p v-if="entry.kind === 'rumour'" class="quiet fine">
      {{ home ? t('heardIn', { name: home }) : t('heardAnywhere') }}
    </p>
    <p v-if="entry.kind === 'quest'" class="quiet fine">
      {{ t('givenBy', { name: draft.nameOf(entry.cast.giver), home }) }} ·
      <template v-if="entry.days">{{ t('days', { n: entry.days }) }} · </template>
      <RewardLine :reward="{ ...NO_REWARD, ...entry.reward }" />
    </p>
  </article>
</template>

<style scoped>
.secret {
  padding: 5px 8px;
  border: 1px dashed var(--accent-text);
  border-radius: 8px;
}
</style>
