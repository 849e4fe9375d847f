/** Reads and commands a JVM on this machine from outside, through its counter file and its attach socket. */
package gcworkbench.jvm.attach;
