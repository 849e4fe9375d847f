/** Colours, fonts, axes and drawing, for the screen and for exports alike. No chart uses Swing. */
package gcworkbench.chart.canvas;
