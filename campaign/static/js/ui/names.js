// Names as people type them. The server reads a name's words in the same way, in day/namesakes.py.

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\x80-\x9f\u2800\ufff9-\ufffc]/gu;
// Accents, and the vowel points of Hebrew and Arabic. In other scripts a mark changes the letter.
const ACCENTS = /[\u0300-\u036f\u0591-\u05bd\u05c1-\u05c2\u064b-\u0652]/g;
/** The letters that Unicode does not split into a plain letter and an accent. @type {Record<string, string>} */
// prettier-ignore
const PLAIN = {
  ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ı: "i", ς: "σ", æ: "ae", œ: "oe", ß: "ss", þ: "th", ʼ: " ", ʻ: " ",
};
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** Whether anything in it can be seen. The server takes out what cannot. @param {string} text */
export const isName = (text) => text.replace(INVISIBLE, "").trim() !== "";

/** A name's words, without case, accents or punctuation. An emoji is a word. @param {string} name */
function words(name) {
  const bare = name.normalize("NFKD").toLowerCase().replace(INVISIBLE, "").replace(ACCENTS, "");
  const letters = [...bare].map((letter) => PLAIN[letter] ?? letter).join("");
  return letters.match(/[\p{L}\p{M}\p{N}]+|\p{So}/gu) ?? letters.match(/\S+/g) ?? [];
}

/** @param {string} name */
export const nameKey = (name) => words(name).join(" ");

/** @param {string} one @param {string} other */
export const sameName = (one, other) => nameKey(one) === nameKey(other);

/**
 * Whether a search for `typed` finds this name. It goes by the starts of words, so "ana" does not find Hana.
 * @param {string} typed @param {string} name
 */
export function finds(typed, name) {
  const [sought, whole] = [words(typed), words(name)];
  if (UNSPACED.test(typed)) return whole.join("").includes(sought.join(""));
  return (
    sought.every((start) => whole.some((word) => word.startsWith(start))) ||
    whole.some((_, at) => whole.slice(at).join("").startsWith(sought.join("")))
  );
}
