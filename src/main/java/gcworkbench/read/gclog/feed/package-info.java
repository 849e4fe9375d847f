/** Feeds the lines of one JVM after another into a recording, on one time axis, and finds them again for details. */
package gcworkbench.read.gclog.feed;
