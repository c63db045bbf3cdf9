export const MAX_FILE_BYTES = 5 * 1024 * 1024;
/** The YAML parser holds up to a kilobyte for each. A world of 5 MB, written a field to a line, has about 450,000. */
export const MAX_YAML_VALUES = 600_000;
export const MAX_NESTING = 32;
/** Of errors, and of warnings. A file of junk would otherwise give a report larger than itself. */
export const MAX_FINDINGS = 1000;
/** Well above the limit of any list inside an entry. One that is longer still is refused unread. */
export const MAX_LIST_READ = 250;
