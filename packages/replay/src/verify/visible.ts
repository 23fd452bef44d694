/** Spells out what a reader couldn't tell from a plain space, from nothing or from one letter: <U+00A0>. */
export function withInvisiblesShown(text: string): string {
  return text.replace(/[^\S ]|[\p{Cf}\p{Default_Ignorable_Code_Point}\p{Mn}]/gu, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
    return character === "\t" ? "<TAB>" : `<U+${code}>`;
  });
}
