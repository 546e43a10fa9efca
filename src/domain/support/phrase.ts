/** Items that are read as one: "A, B and C", "A, B or C", "A, B, C", "A; B; C", or whole sentences. */
export type List = {
  readonly joined: 'and' | 'or' | 'commas' | 'semicolons' | 'sentences';
  readonly items: readonly Value[];
};

/** What fills a gap in a phrase. */
export type Value = string | number | boolean | Phrase | List;

/** What fills each gap, by its name. */
export type Values = Readonly<Record<string, Value>>;

/**
 * Something to say, not yet put in any language. `reason` is its English ICU message, which is also its key in
 * the catalogues. It is plain data, so a worker or a server can send it.
 */
export type Phrase = { readonly reason: string; readonly values?: Values };

/** A message that is written out where it is used, so that `npm run messages` finds it. */
export type Written<Text extends string> = string extends Text ? never : Text;

/** A phrase. Whatever follows " // " in it is a note to translators, which also tells two meanings apart. */
export function phrase<Text extends string>(reason: Written<Text>, values?: Values): Phrase {
  return values ? { reason, values } : { reason };
}

/** Marks a message for translation without filling its gaps. The caller later uses it as the `reason` of a phrase. */
export const unfilled = <Text extends string>(reason: Written<Text>): string => reason;

/** A list, less its items that are false or missing. */
export function list(joined: List['joined'], items: readonly (Value | undefined | null)[]): List {
  return { joined, items: items.filter((item): item is Value => !!item || item === 0) };
}

/** A name that runs right to left would otherwise reorder the words round it. */
const isolated = (text: string): string => (/[\u0590-\u08ff]/.test(text) ? `\u2068${text}\u2069` : text);

/** A phrase in English. The library's own messages have only plain `{gaps}`, so this needs no ICU runtime. */
export function inEnglish({ reason, values = {} }: Phrase): string {
  return reason.split(' // ')[0]!.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    return typeof value === 'object' && 'reason' in value ? inEnglish(value) : isolated(String(value));
  });
}
