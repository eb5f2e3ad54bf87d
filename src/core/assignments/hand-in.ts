import { z } from 'zod';
import { parseJson } from '../json';
import { bilingual } from '../language';
import { fileText } from '../puzzle-file/file-text';
import { listOf } from '../schemas';
import { UserError } from '../user-error';
import { HAND_IN_FORMAT } from './signature';

const VERSION = 1;
export const MAX_HAND_IN_BYTES = 4 * 2 ** 20;
export const MAX_NAME_LENGTH = 60;
export const MAX_NUMBER_LENGTH = 32;
export const MAX_GIVEN_LENGTH = 200;
const MOST_ANSWERS = 1000;

/** A student's number or name means the same in any width, case or spacing. Zeros count. */
export function tidy(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toUpperCase();
}

const studentNumber = z
  .string()
  .max(MAX_NUMBER_LENGTH)
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}._/-]*$/u);

const answer = z.object({
  page: z.string().max(64),
  /** The fingerprint of the question as the student saw it. */
  question: z.string().max(64),
  /** One text for each part. A choice or a line is followed by its words. */
  given: listOf(z.string().max(MAX_GIVEN_LENGTH), MOST_ANSWERS),
});
export type Answer = z.infer<typeof answer>;

/** One student's answers to one assignment. */
export const work = z.object({
  assignment: z.string().max(64),
  name: z.string().trim().min(1).max(MAX_NAME_LENGTH),
  number: z.string().transform(tidy).pipe(studentNumber),
  answers: listOf(answer, MOST_ANSWERS),
});
export type Work = z.infer<typeof work>;

export const handIn = work.extend({ saved: z.iso.datetime() });
export type HandIn = z.infer<typeof handIn>;

export const NOT_A_HAND_IN = bilingual('It is not a hand-in.', '这不是作业答卷。');
const DAMAGED = bilingual('It is damaged. Ask for it again.', '文件已损坏，请让学生重新提交。');
const NEWER = bilingual(
  'It comes from a newer Backtrack Lab. Update this one to mark it.',
  '它来自更新版本的回溯实验室，请升级后再批改。',
);

export function isAnswered(answer: Pick<Answer, 'given'> | undefined): boolean {
  return answer?.given.some((text) => text.trim() !== '') ?? false;
}

export function writeHandIn({ assignment, name, number, answers }: Work, now: Date): string {
  const head = { format: HAND_IN_FORMAT, version: VERSION, saved: now.toISOString() };
  const fields = { ...head, assignment, name, number, answers: answers.filter(isAnswered) };
  return `${JSON.stringify(fields, null, 2)}\n`;
}

export function readHandIn(bytes: Uint8Array): HandIn {
  const text = bytes.length <= MAX_HAND_IN_BYTES ? fileText(bytes) : '';
  if (!text.includes(HAND_IN_FORMAT)) throw new UserError(bytes.length ? NOT_A_HAND_IN : DAMAGED);
  const json = Object(parseJson(text));
  if (Number.isInteger(json.version) && json.version > VERSION) throw new UserError(NEWER);
  const { data } = handIn.safeParse(json);
  if (data && json.format === HAND_IN_FORMAT && json.version === VERSION) return data;
  throw new UserError(DAMAGED);
}
