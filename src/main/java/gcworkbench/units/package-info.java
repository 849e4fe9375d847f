/** Reads numbers, sizes and times as people type them. Also loaded in a scenario's JVM, so it is Java 11. */
package gcworkbench.units;
