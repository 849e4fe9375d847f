/** One class for each chart on the time axis. */
package gcworkbench.chart.timeline.pane;
