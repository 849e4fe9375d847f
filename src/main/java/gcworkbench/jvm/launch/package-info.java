/** Starts a child JVM, records it, and works out how it ended. */
package gcworkbench.jvm.launch;
