/** What the author of a scenario sees. Runs in the JVM under test, so it is Java 11. */
package gcworkbench.workload;
