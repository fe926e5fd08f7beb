// Takes away the functions that browsers have gained since iOS 16.4, the oldest that the pages support.
{
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  const later = [
    [AbortSignal, "any"],
    [Blob.prototype, "bytes"],
    [Element.prototype, "setHTMLUnsafe"], // and checkVisibility, but Playwright needs that
    [HTMLElement.prototype, "popover showPopover hidePopover togglePopover"],
    [iterators, "drop every filter find flatMap forEach map reduce some take toArray"],
    [Map, "groupBy"],
    [Map.prototype, "getOrInsert getOrInsertComputed"],
    [Math, "sumPrecise"],
    [Object, "groupBy"],
    [Promise, "try withResolvers"],
    [ReadableStream, "from"],
    [RegExp, "escape"],
    [Response.prototype, "bytes"],
    [Set.prototype, "difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union"],
    [Uint8Array, "fromBase64 fromHex"],
    [Uint8Array.prototype, "toBase64 toHex"],
    [URL, "canParse parse"],
    [URLSearchParams.prototype, "size"],
    [window, "requestIdleCallback Temporal"],
  ];
  for (const [owner, names] of later) for (const name of names.split(" ")) delete owner[name];
  delete ReadableStream.prototype[Symbol.asyncIterator];
}
