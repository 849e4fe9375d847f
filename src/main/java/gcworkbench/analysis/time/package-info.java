/** Writes and reads moments of a recording, on the clock or as the JVM's uptime. */
package gcworkbench.analysis.time;
