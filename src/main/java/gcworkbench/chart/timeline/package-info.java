/** The charts that share a recording's time axis. */
package gcworkbench.chart.timeline;
