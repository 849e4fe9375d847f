/** The areas, lines and bars of the charts, drawn in a time that does not grow with the recording. */
package gcworkbench.chart.timeline.layer;
