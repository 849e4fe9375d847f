/** Has a live JVM dump its heap into the run's folder. */
package gcworkbench.jvm.dump;
