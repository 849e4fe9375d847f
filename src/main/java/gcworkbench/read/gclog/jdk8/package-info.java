/** Reads the GC logs of HotSpot 8, and those of 7 that have the same form. */
package gcworkbench.read.gclog.jdk8;
