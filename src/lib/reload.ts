/**
 * The retry for code that failed to load. A browser may remember a failed import for the life of
 * the page, and after a deploy only fresh HTML knows the new file names.
 */
export function reloadPage(): void {
  location.reload();
}
