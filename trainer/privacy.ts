/** Bundles get published, so no word or phrase that fewer documents hold enters one. */
export const MIN_DOCUMENTS = 3;
