<script lang="ts">
import { reactive } from 'vue';
import { AMOUNTS, type Amount } from '../../generate';
import type { Side, Sudoku } from '../../grid';

// Outside the component, so that the dialog opens as it was left.
const form = reactive({ n: 9 as Side, amount: 'some' as Amount, seed: 1 as number | null });
</script>

<script setup lang="ts">
import { computed, shallowRef, watchEffect } from 'vue';
import SelectField from '../../../../renderer/kit/ui/SelectField.vue';
import { useText } from '../../../../renderer/kit/use-text';
import SeedField from '../../../../renderer/panes/editor/SeedField.vue';
import { useLatestJob } from '../../../../renderer/state/runs/jobs';
import PreviewDialog from './PreviewDialog.vue';
import SizeSelect from './SizeSelect.vue';
import { dialogText } from './text';

const emit = defineEmits<{ close: []; take: [puzzle: Sudoku] }>();

const t = useText(dialogText);
const recipe = computed(() => (form.seed === null ? null : { ...form, seed: form.seed }));
const { result, isStale } = useLatestJob('generateSudoku', () => recipe.value);

// The button may be pressed before the puzzle is ready.
const wanted = shallowRef<object | null>(null);
watchEffect(() => {
  const isWanted = wanted.value && wanted.value === recipe.value;
  if (isWanted && !isStale.value && result.value) emit('take', result.value);
});
</script>

<template>
  <PreviewDialog
    :title="t.generateTitle"
    :action="t.generate"
    :puzzle="recipe && result"
    @close="emit('close')"
    @submit="wanted = recipe"
  >
    <SizeSelect v-model="form.n" />
    <SelectField
      v-model="form.amount"
      :label="t.amount"
      :options="AMOUNTS"
      :name-of="(each) => t.amounts[each]"
    />
    <div>
      <SeedField v-model="form.seed" />
    </div>
    <p class="hint">{{ t.seedHint }}</p>
  </PreviewDialog>
</template>
