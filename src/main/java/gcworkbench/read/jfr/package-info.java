/** Reads flight recordings, with the JDK's own parser. Events that hold private data, such as the environment, are never read. */
package gcworkbench.read.jfr;
