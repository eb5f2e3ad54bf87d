<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { readDraft, stepSettings, writeDraft, type DraftBlock } from '../../../core/lessons/draft';
import type { RunSpec } from '../../../core/puzzle';
import { done } from '../../../protocol/outcome';
import AppDialog from '../../kit/ui/AppDialog.vue';
import { useNotices } from '../../kit/ui/notices';
import SelectField from '../../kit/ui/SelectField.vue';
import { localize, useText } from '../../kit/use-text';
import { useLibrary } from '../../state/learning/library-store';
import { checkSource } from '../../state/learning/open-files';
import { usePlace } from '../../state/learning/place-store';
import { readEntry } from '../../state/learning/read-entry';
import { useLatest } from '../../state/runs/use-latest';
import { blankDraft, pageFor, SORTS, TASKS, type Sort, type TaskName } from './tasks';
import { addedAs, commandText, text } from './text';

const { spec, step } = defineProps<{ spec: RunSpec; step: number }>();
const emit = defineEmits<{ close: [] }>();

const t = useText(text);
const library = useLibrary();
const drafts = computed(() => library.entries.filter(({ origin }) => origin === 'draft'));
const target = ref<string>('assignment');
watch(drafts, ([latest]) => (target.value = latest?.key ?? 'assignment'), { immediate: true });

const task = ref<TaskName>(TASKS[0]);
const page = computed(() => pageFor(task.value, stepSettings(spec, step)));
const alone = (only: DraftBlock): string =>
  writeDraft({ ...blankDraft('lesson'), pages: [only] }).source;

// The page is tried before it is added, as not every step has every question.
const { result: fault, isStale } = useLatest(
  () => page.value,
  async (asked) => {
    const checked = await checkSource(alone(asked));
    if (checked.status === 'done') return done(checked.value.faults.at(0)?.reason);
    return checked.status === 'failed' ? done(checked.reason) : checked;
  },
);
const canAdd = computed(() => library.isLoaded && !isStale.value && !fault.value);

function add(thenEdit: boolean): void {
  if (!canAdd.value) return;
  const entry = library.find(target.value);
  const draft = entry ? readDraft(entry.source) : blankDraft(target.value as Sort);
  const count = draft.pages.push(page.value);
  const { source } = writeDraft(draft);
  const lesson = entry ? library.put({ ...entry, source }) : library.addDraft(source);
  emit('close');
  if (thenEdit) usePlace().go({ view: 'editor', lesson, page: count - 1 });
  else useNotices().inform(addedAs(count, draft.head.title));
}
</script>

<template>
  <AppDialog :title="localize(commandText).addStep" :width="28" @close="emit('close')">
    <SelectField
      v-model="task"
      :label="t.task"
      :options="TASKS"
      :name-of="(each) => t.tasks[each]"
    />
    <label class="field">
      <span>{{ t.addTo }}</span>
      <select v-model="target" class="input">
        <option v-for="entry in drafts" :key="entry.key" :value="entry.key">
          {{ readEntry(entry).lesson.title }}
        </option>
        <option v-for="sort in SORTS" :key="sort" :value="sort">{{ t.fresh[sort] }}</option>
      </select>
    </label>
    <p v-if="fault && !isStale" class="error" role="alert">
      {{ localize(fault) }} {{ t.tryAnother }}
    </p>
    <template #actions>
      <button type="button" class="button" :aria-disabled="!canAdd" @click="add(true)">
        {{ t.addAndEdit }}
      </button>
      <button type="button" class="button primary" :aria-disabled="!canAdd" @click="add(false)">
        {{ t.add }}
      </button>
    </template>
  </AppDialog>
</template>
