/** What a JVM's collections tell about its live data: how much there is, how it grows, and when memory ran out. */
package gcworkbench.analysis.memory;
