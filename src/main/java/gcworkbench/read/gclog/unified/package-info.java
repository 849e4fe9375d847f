/** Reads the unified logging format of JDK 9 and later. */
package gcworkbench.read.gclog.unified;
