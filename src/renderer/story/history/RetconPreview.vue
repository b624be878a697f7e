<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { Visit } from '@api/story/history'
import { linkTo } from '@renderer/base/shell/links'
import { useNotices } from '@renderer/calls/notices'
import { translator } from '@renderer/i18n'
import FailureLine from '@renderer/ui/FailureLine.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import DifferenceList from './DifferenceList.vue'
import OutdatedSteps from './OutdatedSteps.vue'
import RetconConflicts from './RetconConflicts.vue'
import RetconExposure from './RetconExposure.vue'
import { useRetcon } from './store'
import { t } from './texts'

defineEmits<{ visit: [step: number, purpose: Visit['purpose']] }>()
const [retcon, router] = [useRetcon(), useRouter()]
if (!retcon.preview && !retcon.failure && !retcon.isWorking) void retcon.catchUp()
const consequences = computed(() => retcon.preview?.consequences)
const differences = computed(() => {
  const all = consequences.value?.differences ?? []
  return { main: all.filter(({ minor }) => !minor), minor: all.filter(({ minor }) => minor) }
})
const onlyAdds = computed(() =>
  retcon.amendment.edits.every(({ action }) => action === 'insertBefore'),
)

async function accept(): Promise<void> {
  const needsCorrection = consequences.value?.wrongPosts.length
  if (!(await retcon.accept())) return
  useNotices().tell(t('done'))
  if (needsCorrection) await router.push(linkTo('post'))
}

/** What was missed is done now. What was wrong is the GM's to set on the sheets. */
async function changePresent(): Promise<void> {
  const list = differences.value.main
    .map(({ subject, what, now }) => `${subject}, ${what}: ${now || '—'}`)
    .join('; ')
  if (onlyAdds.value) {
    if (!(await retcon.accept(true))) return
  } else {
    await retcon.discard()
    useNotices().tell(t('presentHint', { list }))
  }
  await router.push(linkTo('heroes'))
}
</script>

<template>
  <h2>{{ t('title') }}</h2>
  <div class="row wrap">
    <button
      class="button primary"
      :disabled="
        !consequences || retcon.isWorking || !retcon.isDecided || !retcon.isExposureAllowed
      "
      @click="accept"
    >
      {{ t('accept') }}
    </button>
    <button v-if="onlyAdds || differences.main.length > 0" class="button" @click="changePresent">
      {{ t('presentOnly') }}
    </button>
    <button class="button plain" @click="retcon.discard">{{ t('discard') }}</button>
  </div>
  <FailureLine :failure="retcon.failure" />
  <div v-if="!retcon.preview && !retcon.isWorking" class="row wrap">
    <span v-if="!retcon.failure" class="quiet">{{ t('movedOn') }}</span>
    <button class="button" @click="retcon.catchUp">{{ t('previewAgain') }}</button>
  </div>
  <template v-if="consequences">
    <WarningLine v-if="!retcon.isDecided">{{ t('undecided') }}</WarningLine>
    <RetconExposure v-if="consequences.exposed.length > 0" :exposed="consequences.exposed" />
    <WarningLine v-if="consequences.wrongPosts.length > 0">{{
      t('wrongPosts', {
        dates: translator.list(
          consequences.wrongPosts.map(({ realTime }) => translator.realMoment(realTime)),
        ),
      })
    }}</WarningLine>
    <section class="stack tight" :aria-label="t('differences')">
      <h3>{{ t('differences') }}</h3>
      <DifferenceList :differences="differences.main" />
      <details v-if="differences.minor.length > 0">
        <summary class="quiet">{{ t('minor', { n: differences.minor.length }) }}</summary>
        <DifferenceList :differences="differences.minor" />
      </details>
      <p v-if="consequences.differences.length === 0">
        {{ t(consequences.same ? 'same' : 'onlyLines') }}
      </p>
    </section>
    <OutdatedSteps v-if="consequences.outdated.length > 0" :steps="consequences.outdated" />
    <RetconConflicts @visit="(step, purpose) => $emit('visit', step, purpose)" />
    <section v-if="consequences.lines.length > 0" :aria-label="t('lines')">
      <h3>{{ t('lines') }}</h3>
      <ul class="ruled fine">
        <li v-for="({ was, now }, index) in consequences.lines" :key="index" class="stack tight">
          <del v-if="was" class="quiet">{{ was }}</del><span v-if="now">{{ now }}</span>
        </li>
      </ul>
      <p v-if="consequences.moreLines > 0" class="quiet">
        {{ t('moreLines', { n: consequences.moreLines }) }}
      </p>
    </section>
  </template>
</template>
