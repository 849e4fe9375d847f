/** A recording: everything that is known about one JVM over time. */
package gcworkbench.model;
