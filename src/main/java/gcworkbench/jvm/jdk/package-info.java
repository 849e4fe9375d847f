/** Finds the JDKs on this machine, and asks each which collectors it has. */
package gcworkbench.jvm.jdk;
