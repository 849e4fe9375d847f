/** Watches a JVM on this machine, through its counters, its attach socket and a GC log. */
package gcworkbench.jvm.watch.local;
