<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { PICTURE_PATH } from '@api/base/picture'
import { linkTo } from '@renderer/base/shell/links'
import NoteBody from '../note/NoteBody.vue'
import { isInNote } from './editing'
import KnownCard from './KnownCard.vue'
import MentionList from './MentionList.vue'
import RecordHeader from './RecordHeader.vue'
import type { Shelved } from './records'
import RichNotes from './RichNotes.vue'
import { t } from './texts'
import TiedRecords from './TiedRecords.vue'

defineProps<{ it: Shelved }>()
</script>

<template>
  <div class="page record">
    <article class="stack" :aria-label="it.record.name">
      <RecordHeader :it><slot name="tools" /></RecordHeader>
      <slot name="facts" />
      <template v-if="isInNote(it)">
        <NoteBody :id="it.record.id" :title="it.record.name" />
        <RouterLink class="link fine start" :to="linkTo('notes', it.record.id)">
          {{ t('keptAsNote') }}
        </RouterLink>
      </template>
      <RichNotes v-else :owner-id="it.record.id" />
      <slot />
    </article>
    <aside class="stack" :aria-label="t('around')">
      <img v-if="it.record.picture" :src="PICTURE_PATH + it.record.picture" alt="" />
      <TiedRecords :it />
      <slot name="aside" />
      <KnownCard :it />
      <MentionList :id="it.record.id" />
    </aside>
  </div>
</template>

<style scoped>
.record {
  flex-flow: row wrap;
  align-content: flex-start;
  align-items: flex-start;
  gap: 20px 28px;
}

.record > article {
  flex: 3 1 480px;
  gap: 14px;
  min-width: 0;
  max-width: 900px;
}

.record > aside {
  flex: 1 1 280px;
  gap: 16px;
  min-width: 0;
}

img {
  align-self: flex-start;
  max-width: 100%;
  max-height: 320px;
  border-radius: 10px;
}
</style>
