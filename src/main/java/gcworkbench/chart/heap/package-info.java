/** The picture of the heap's spaces, ages and regions at one moment. */
package gcworkbench.chart.heap;
