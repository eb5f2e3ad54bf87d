import { z } from 'zod';
import { parseJson } from '../../../core/json';
import { isKind, KINDS } from '../../../core/kinds';
import { LISTING_LANGUAGES } from '../../../core/listings';
import { language, notation } from '../../../core/schemas';

const VERSION = 1;

/** Every other page is a kind of puzzle. */
export const LESSONS_PAGE = 'lessons';
export const PROGRAM_PAGE = 'program';

const THEMES = ['light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** Steps a second. 0 stands for "as fast as possible". */
export const SPEEDS = [0.5, 1, 2, 4, 8, 20, 60, 250, 2000, 50_000, 1_000_000, 0] as const;

const shares = z.array(z.number().positive());

/** A damaged value falls back to its default, and costs none of the others. */
const stored = z.object({
  /** Null until the user chooses, which means "as the system". */
  language: language.nullable().catch(null),
  theme: z.enum(THEMES).nullable().catch(null),
  notation: notation.catch('zero-based'),
  code: z.enum(LISTING_LANGUAGES).catch('pseudocode'),
  speed: z.literal(SPEEDS).catch(4),
  page: z
    .string()
    .refine((page) => page === LESSONS_PAGE || page === PROGRAM_PAGE || isKind(page))
    .catch(() => KINDS[0].id),
  debugging: z.boolean().catch(false),
  showsTree: z.boolean().catch(false),
  /** Whether the first screen has given way to the stack and the code. */
  welcomed: z.boolean().catch(false),
  /** Whether the editor's tools are unfolded. */
  editing: z.boolean().catch(false),
  /** Pane sizes in percent, by the names of the panes that share a splitter. */
  layouts: z.record(z.string(), shares.optional().catch(undefined)).catch(() => ({})),
});

type StoredSettings = z.infer<typeof stored>;

/** Whether this release can take over a stored text without dropping something that it holds. */
export function isCurrentFormat(text: string): boolean {
  return z.object({ version: z.literal(VERSION) }).safeParse(parseJson(text)).success;
}

export function readSettings(text: string | null): StoredSettings {
  return stored.safeParse(parseJson(text ?? '')).data ?? stored.parse({});
}

export function writeSettings(settings: StoredSettings): string {
  return JSON.stringify({ version: VERSION, ...settings }, null, 2);
}
