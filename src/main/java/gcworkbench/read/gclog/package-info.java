/** Reads GC logs that come from anywhere, in one file or several. */
package gcworkbench.read.gclog;
