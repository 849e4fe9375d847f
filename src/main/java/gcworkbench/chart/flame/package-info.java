/** Draws allocation stacks as a flame graph. */
package gcworkbench.chart.flame;
