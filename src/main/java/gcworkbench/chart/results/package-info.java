/** The chart of a scenario's table of results. */
package gcworkbench.chart.results;
