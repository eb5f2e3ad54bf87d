import { defineStore } from 'pinia';
import { z } from 'zod';
import { isAnswered, work, type Answer, type Work } from '../../../core/assignments/hand-in';
import { bilingual } from '../../../core/language';
import { listFormat, useStored } from './use-stored';

const DAMAGED = bilingual(
  'Your saved answers are damaged. What could be read is kept, and the old file is set aside.',
  '保存的作答已损坏。能读出的部分已保留，原文件已另行存放。',
);

/** `handedIn` is the fingerprint of the work as it was last handed in, and `changed` when it was last answered. */
const storedWork = work
  .extend({ handedIn: z.string().optional(), changed: z.string().optional() })
  .loose();
export type StoredWork = Work & { handedIn?: string; changed?: string };
type Student = Pick<Work, 'assignment' | 'number'>;

const isBy = (a: Student, b: Student): boolean =>
  a.assignment === b.assignment && a.number === b.number;
const isTo = (a: Answer, b: Answer): boolean => a.page === b.page && a.question === b.question;

/** The work of each student who has used this computer, the latest first. */
export const useAnswers = defineStore('answers', () => {
  const { value, isLoaded, apply } = useStored<readonly StoredWork[]>(
    'answers',
    listFormat(storedWork),
    DAMAGED,
  );

  function update(fresh: Work, change: (before: StoredWork) => Partial<StoredWork>): void {
    apply((all) => {
      const before = all.find((each) => isBy(each, fresh)) ?? fresh;
      return [{ ...before, ...change(before) }, ...all.filter((each) => each !== before)];
    });
  }

  return {
    isLoaded,
    workOn: (assignment: string): StoredWork | undefined =>
      value.value.find((each) => each.assignment === assignment),
    /** Makes this student the current one. Their answers replace those here only if `saved` later. */
    resume: ({ assignment, name, number, answers }: Work, saved: string = ''): void =>
      update({ assignment, name, number, answers: [] }, (before) => {
        const here = before.answers.filter(isAnswered);
        const isLater = saved > (before.changed ?? '');
        const [kept, others] = isLater ? [answers, here] : [here, answers];
        const added = others.filter((answer) => !kept.some((each) => isTo(each, answer)));
        return { name, answers: [...kept, ...added], ...(isLater && { changed: saved }) };
      }),
    /** The name under which a number already has answers here. */
    holderOf: (student: Student): string | undefined =>
      value.value.find((each) => isBy(each, student) && each.answers.some(isAnswered))?.name,
    answer: (student: Work, answer: Answer): void =>
      update(student, ({ answers }) => ({
        answers: [...answers.filter((each) => !isTo(each, answer)), answer],
        changed: new Date().toISOString(),
      })),
    noteHandIn: (student: Work, handedIn: string): void => update(student, () => ({ handedIn })),
  };
});
