/** Samples of what a JVM allocated, each with the stack that allocated it. */
package gcworkbench.model.allocation;
