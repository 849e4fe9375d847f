/** The charts of a comparison. */
package gcworkbench.chart.compare;
