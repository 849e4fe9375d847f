/** Append-only time series of primitives, for one writer and readers that take no lock. */
package gcworkbench.model.columns;
