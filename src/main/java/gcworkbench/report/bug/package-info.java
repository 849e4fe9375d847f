/** The zip that goes with a bug report. */
package gcworkbench.report.bug;
