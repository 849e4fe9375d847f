/** Summaries and tables, as plain text, Markdown and CSV. */
package gcworkbench.report.text;
