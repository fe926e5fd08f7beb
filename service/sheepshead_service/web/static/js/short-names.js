// Names cut to fit a narrow place, so that no two read alike.

const HEAD = 3;

/** A Map from each name to one of about `most` letters at most. */
export function shortNames(names, most) {
  const all = [...new Set(names)].map((name) => [...name]);
  const cuts = all.map((name) => cut(name, firstOwnLetter(name, all), most));
  const isShared = (short) => cuts.indexOf(short) !== cuts.lastIndexOf(short);
  const distinct = (short, place) => (isShared(short) ? `${place + 1}. ${short}` : short);
  return new Map(all.map((name, place) => [name.join(""), distinct(cuts[place], place)]));
}

/** Where a name parts from the one that is most like it. */
function firstOwnLetter(name, all) {
  const parting = (other) => {
    const place = name.findIndex((letter, at) => letter !== other[at]);
    return place < 0 ? name.length : place;
  };
  return Math.max(0, ...all.filter((other) => other !== name).map(parting));
}

const clipped = (letters, most) =>
  letters.length > most ? `${letters.slice(0, most - 1).join("").trimEnd()}…` : letters.join("");

/** Keeps the beginning, and the word that has the letter `own`, or as much of it as fits. */
function cut(name, own, most) {
  if (name.length <= most || own < most - 1) return clipped(name, most);
  const room = most - HEAD - 1;
  const word = name.slice(0, own).findLastIndex((letter) => " -".includes(letter)) + 1;
  const from = Math.max(word, Math.min(own - room + 2, name.length - room));
  return `${name.slice(0, HEAD).join("")}…${clipped(name.slice(from), room)}`;
}
