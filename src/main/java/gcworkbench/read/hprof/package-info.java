/** Reads a HotSpot heap dump, in the HPROF format, into a graph of objects. */
package gcworkbench.read.hprof;
