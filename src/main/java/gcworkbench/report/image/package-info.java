/** Charts with a caption, as PNG and SVG. */
package gcworkbench.report.image;
