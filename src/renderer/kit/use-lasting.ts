import { ref, watch, type Ref } from 'vue';

/** Whether a condition holds and has done so, without a break, for this long. */
export function useLasting(condition: Readonly<Ref<boolean>>, ms: number): Readonly<Ref<boolean>> {
  const hasLasted = ref(false);
  watch(
    condition,
    (holds, _, onCleanup) => {
      hasLasted.value = false;
      if (!holds) return;
      const timer = setTimeout(() => (hasLasted.value = true), ms);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true, flush: 'sync' },
  );
  return hasLasted;
}
