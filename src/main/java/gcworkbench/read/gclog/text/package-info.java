/** Reads the JVM's numbers and sizes from a line of a log, without making strings. */
package gcworkbench.read.gclog.text;
