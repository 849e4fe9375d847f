/** The workbench's code inside a child JVM: its entry points, its JMX endpoint, and pausing and pacing the workload. */
package gcworkbench.child;
