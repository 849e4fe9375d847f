/** The pictures of the Pauses view: a histogram of lengths, and the phases of one stop. */
package gcworkbench.chart.stops;
