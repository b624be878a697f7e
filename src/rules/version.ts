/**
 * Stored with every step. A release raises it if any command can now give another result, so that
 * a retcon leaves the steps of earlier releases as they were played.
 */
export const RULES_VERSION = 2
