/** What repeated measurements allow one to conclude. */
package gcworkbench.analysis.statistics;
