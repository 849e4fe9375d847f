/** Explains single stops of the application: why one began, and what made it long. */
package gcworkbench.analysis.stops;
