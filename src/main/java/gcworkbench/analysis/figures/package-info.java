/** The numbers that describe a range of a recording. */
package gcworkbench.analysis.figures;
