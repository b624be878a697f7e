<script setup lang="ts">
import { ref } from 'vue'
import type { HeroView } from '@api/gekokujo/sheet'
import { act } from '@renderer/calls/act'
import DraftForm from '@renderer/ui/DraftForm.vue'
import { blankLesson } from './blank'
import LessonFields from './LessonFields.vue'
import { t } from './texts'

const { hero } = defineProps<{ hero: HeroView }>()
const lesson = ref(blankLesson(hero))

async function learn(): Promise<void> {
  if (await act('workshop.learn', { heroId: hero.id, ...lesson.value }))
    lesson.value = blankLesson(hero)
}
</script>

<template>
  <DraftForm class="card stack bench" @submit="learn">
    <LessonFields v-model="lesson" :hero />
    <button class="button primary start" :disabled="!lesson.skillId">{{ t('learn') }}</button>
  </DraftForm>
</template>

<style scoped>
.bench {
  max-width: 560px;
}
</style>
