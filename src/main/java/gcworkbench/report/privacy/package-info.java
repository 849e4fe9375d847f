/**
 * The one place that decides what is private. It works from lists of what is known to be harmless, and hides the rest.
 * Whatever is made for sharing is made from the copy that {@link gcworkbench.report.privacy.Privacy} returns.
 */
package gcworkbench.report.privacy;
