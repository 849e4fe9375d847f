/** Reads a local JVM's process memory from outside: what is resident, its container's limit, and Native Memory Tracking. */
package gcworkbench.jvm.memory;
