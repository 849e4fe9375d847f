/** Finds who holds the memory in a heap dump. The work is done in a helper JVM, which {@code DumpAnalyzer} starts. */
package gcworkbench.analysis.holders;
