/** Has a live JVM record its allocations with the Flight Recorder, and puts the samples in the run's folder. */
package gcworkbench.jvm.allocation;
