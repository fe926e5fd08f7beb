// Where the site is. A proxy may serve it under a prefix, such as /sheepshead.

/** The prefix, or "" if there is none. */
export const PREFIX = new URL("../..", import.meta.url).pathname.slice(0, -1);

/** The pages write each path as if there were no prefix. This gives the one that a browser needs. */
export const onSite = (path) => PREFIX + path;

/** This page's path, without the prefix. */
export const PAGE = location.pathname.slice(PREFIX.length);
